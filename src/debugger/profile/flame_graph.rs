//! A profile as a flame graph: each function is a bar above its caller, as wide as its instructions.

use super::Profile;
use crate::explain::values::{code_name, grouped};

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 10.0;
const ROW: usize = 20;
const HEADING: usize = 36;
/// The width of a character of the 12-pixel monospace font.
const CHARACTER: f64 = 7.3;
const NARROWEST: f64 = 0.2;

/// A chain's place, in instructions from the left and rows from the bottom.
#[derive(Clone, Copy, Default)]
struct Bar {
    left: u64,
    steps: u64,
    row: usize,
}

impl Profile<'_> {
    /// A whole SVG document. A bar's tooltip has its figures.
    pub fn flame_graph(&self) -> String {
        let scale = (WIDTH - 2.0 * MARGIN) / self.steps().max(1) as f64;
        let bars = self.bars().into_iter().zip(&self.chains);
        let bars: Vec<_> = bars.filter(|(bar, _)| bar.steps as f64 * scale >= NARROWEST).collect();
        let rows = bars.iter().map(|(bar, _)| bar.row + 1).max().unwrap_or(0);
        let (height, steps) = (HEADING + ROW * rows + MARGIN as usize, grouped(self.steps()));
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" font-family="monospace" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="{MARGIN}" y="22" font-size="14">{steps} instructions. Callees are above their callers; recursion is folded.</text>
"#
        );
        for (bar, chain) in bars {
            let (x, width) = (MARGIN + bar.left as f64 * scale, bar.steps as f64 * scale);
            let (y, hue) = (HEADING + ROW * (rows - 1 - bar.row), 8 + chain.function * 17 % 44);
            let name = code_name(self.program, self.functions[chain.function].entry);
            let label = escaped(&fitted(&name, ((width - 6.0) / CHARACTER) as usize));
            let (name, steps, share) = (escaped(&name), grouped(bar.steps), self.share(bar.steps));
            svg += &format!(
                r#"<g transform="translate({x:.1} {y})"><title>{name}: {steps} instructions, {share}</title><rect width="{width:.1}" height="{ROW}" fill="hsl({hue},90%,66%)" stroke="white"/><text x="3" y="14">{label}</text></g>
"#
            );
        }
        svg + "</svg>\n"
    }

    fn bars(&self) -> Vec<Bar> {
        let mut bars = vec![Bar::default(); self.chains.len()];
        for (index, chain) in self.chains.iter().enumerate().rev() {
            bars[index].steps += chain.own;
            chain.parent.inspect(|&parent| bars[parent].steps += bars[index].steps);
        }
        let mut filled = vec![0; bars.len()];
        for (index, chain) in self.chains.iter().enumerate() {
            if let Some(parent) = chain.parent {
                bars[index].left = bars[parent].left + filled[parent];
                bars[index].row = bars[parent].row + 1;
                filled[parent] += bars[index].steps;
            }
        }
        bars
    }
}

fn fitted(name: &str, room: usize) -> String {
    match room {
        _ if name.chars().count() <= room => name.into(),
        ..3 => String::new(),
        _ => name.chars().take(room - 1).chain(['…']).collect(),
    }
}

fn escaped(text: &str) -> String {
    crate::program::printable(text).replace('&', "&amp;").replace('<', "&lt;")
}
