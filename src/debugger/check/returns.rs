//! What a function owes its caller, checked when it returns.

use super::finding::{Loss, Mistake};
use super::state::{Checker, KEPT, Promise};
use super::tag::{Doubt, Nature, moved_to_result};
use crate::debugger::calls::Call;
use crate::flow::call_before;
use crate::interpreter::Guest;
use crate::isa::Op;
use mipsjit_runtime::Reg;

/// `$a0` to `$a3` and `$t0` to `$t9`.
const TEMPORARIES: [u8; 14] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25];

impl Checker {
    pub(super) fn enter(&mut self, guest: &Guest, site: u32) {
        let caller = self.calls.top().data.serial;
        self.stack.clear_below(guest.registers[Reg::SP], Some((site, caller)));
        self.call_count += 1;
        let promise = Promise::new(guest, &self.registers, self.call_count, self.sp_drift);
        self.calls.push(guest, site, promise);
    }

    pub(super) fn leave(&mut self, guest: &Guest, jump: u32) {
        let through = self.program.instruction_at(jump).map_or(Reg::RA, |jr| jr.rs());
        let is_spent = self.shadow(through).tag.nature == Nature::Spent;
        // Calls can be left unfinished on purpose, but not by way of a blank or damaged address.
        let is_meant = |&index: &usize| {
            index + 1 == self.calls.calls().len()
                || guest.pc != 0 && !matches!(self.loss(through), Loss::Overwritten { .. })
        };
        let Some(index) = self.calls.ended_by(guest.pc).filter(|it| !is_spent && is_meant(it))
        else {
            return self.return_astray(guest, jump);
        };
        while self.calls.pop_to(index + 1).is_some() {}
        if index > 0 || self.checks_outermost {
            self.depend_on(through);
            self.check_sp(guest, jump);
            self.check_saved(guest, jump);
        }
        match self.calls.pop_to(index) {
            Some(call) => {
                self.distrust_temporaries(guest, &call);
                self.tag_mut(through).nature = Nature::Spent;
                self.stack.clear_below(guest.registers[Reg::SP].min(call.sp), None);
            }
            // The host is about to look at the result.
            None if self.checks_outermost => {
                if let Nature::Doubtful { first_read: Some(_), .. } =
                    self.shadow(Reg::V0).tag.nature
                {
                    self.depend_on(Reg::V0);
                }
            }
            None => {}
        }
    }

    fn check_sp(&mut self, guest: &Guest, jump: u32) {
        let call = self.calls.top();
        let inherited = self.sp_drift.wrapping_sub(call.data.sp_drift);
        let error = guest.registers[Reg::SP].wrapping_sub(call.sp);
        self.sp_drift = call.data.sp_drift.wrapping_add(error);
        if error != 0 && error != inherited {
            let (function, error) = (call.entry, error.wrapping_sub(inherited) as i32);
            self.report(Mistake::SpMoved {
                function,
                jump,
                write: self.shadow(Reg::SP).writer,
                error,
            });
        }
    }

    fn check_saved(&mut self, guest: &Guest, jump: u32) {
        let (function, promise) = (self.calls.top().entry, self.calls.top().data);
        for (index, reg) in KEPT.into_iter().map(Reg).enumerate() {
            let shadow = self.shadow(reg);
            if shadow.written < promise.serial {
                continue;
            }
            let (was, now) = (promise.values[index], guest.registers[reg]);
            let is_kept = match shadow.tag.nature {
                Nature::Reported => true,
                Nature::Doubtful { doubt: Doubt::BelowSp { .. }, .. } => {
                    self.depend_on(reg);
                    self.tag_mut(reg).nature = Nature::Reported;
                    true
                }
                Nature::Doubtful { doubt: Doubt::UnsetSlot { .. }, .. } => false,
                Nature::Opaque | Nature::HeapPointer(_) => was == now,
                _ => {
                    was == now
                        && (promise.unset >> index & 1 == 0
                            || shadow.tag.reg == reg && shadow.tag.born == 0)
                }
            };
            if !is_kept {
                let loss = self.loss(reg);
                // Once a callee has moved `$sp`, every later load is off, through no fault of its own.
                if self.sp_drift == promise.sp_drift || matches!(loss, Loss::Changed { .. }) {
                    self.report(Mistake::NotRestored { function, jump, reg, was, now, loss });
                }
                self.tag_mut(reg).nature = Nature::Reported;
            }
        }
    }

    /// How a register came to hold something other than it should.
    fn loss(&self, reg: Reg) -> Loss {
        let shadow = self.shadow(reg);
        let write = shadow.writer;
        let is_load = self.program.instruction_at(write).is_some_and(|load| load.op == Op::Lw);
        if !is_load || self.stack.index(shadow.loaded_from).is_none() {
            return Loss::Changed { write };
        }
        let save = self.stack.slot(shadow.loaded_from).and_then(|slot| slot.save);
        match (shadow.tag.doubt(), save) {
            (Some(Doubt::UnsetSlot { .. }), _) => Loss::NeverSaved { load: write },
            (_, Some(save)) => match save.overwritten_at {
                Some(store) if save.reg == reg => Loss::Overwritten { store, save: save.pc },
                None if save.reg != reg => {
                    Loss::WrongSlot { load: write, holds: save.reg, save: save.pc }
                }
                _ => Loss::Changed { write },
            },
            _ => Loss::Changed { write },
        }
    }

    /// `jr $ra` went somewhere that no call in progress returns to.
    #[cold]
    fn return_astray(&mut self, guest: &Guest, jump: u32) {
        let (ra, is_outermost) = (*self.shadow(Reg::RA), self.calls.calls().len() == 1);
        if let Some(Doubt::BelowSp { .. }) = ra.tag.doubt() {
            return self.depend_on(Reg::RA);
        }
        let call = call_before(&self.program, guest.pc).map(|(call, _)| call);
        let loss = match (self.loss(Reg::RA), call) {
            _ if self.calls.is_incomplete => return,
            (loss @ (Loss::Overwritten { .. } | Loss::NeverSaved { .. }), _) => loss,
            (_, Some(call)) if ra.tag.nature == Nature::Spent => Loss::ByCall { call },
            // The program has put a label in `$ra` on purpose.
            (Loss::Changed { .. }, _) if self.program.word_at(guest.pc).is_some() => return,
            (loss, _) => loss,
        };
        let is_main = is_outermost && !self.checks_outermost;
        match loss {
            _ if is_main => {}
            Loss::ByCall { .. } => {}
            // What damaged the saved `$ra` may have damaged its neighbours.
            Loss::Overwritten { .. } => self.check_saved(guest, jump),
            _ => self.check_sp(guest, jump),
        }
        self.report(Mistake::RaLost { function: self.calls.top().entry, jump, loss, is_main });
    }

    fn distrust_temporaries(&mut self, guest: &Guest, ended: &Call<Promise>) {
        let (call, serial, born) =
            (ended.site.unwrap_or_default(), ended.data.serial, self.call_count);
        // A function knows which registers it leaves alone itself.
        let is_recursion = ended.entry == self.calls.top().entry;
        for reg in TEMPORARIES.map(Reg) {
            let shadow = &mut self.registers[usize::from(reg.0)];
            let (was_written, is_old) = (shadow.written >= serial, shadow.tag.born < serial);
            // A callee that puts a temporary back has promised more than it must. Relying on that
            // passes, except to replace the callee's result at once.
            let is_restored = is_old && was_written && shadow.tag.reg == reg;
            let is_known = is_restored || is_recursion && !was_written;
            let is_excused = is_known && moved_to_result(&self.program, guest.pc) != Some(reg);
            if !(is_excused || is_old && shadow.tag.doubt().is_some()) {
                let write = (was_written && !is_restored).then_some(shadow.writer);
                let doubt = Doubt::AfterCall { call, write };
                (shadow.tag.nature, shadow.tag.reg, shadow.tag.born) = (doubt.unread(), reg, born);
            }
        }
        for reg in [Reg::V0, Reg::V1] {
            let shadow = &mut self.registers[usize::from(reg.0)];
            let is_unset = match shadow.tag.nature {
                Nature::ServiceNumber => true,
                Nature::Doubtful { doubt: Doubt::NoResult { .. }, first_read: None } => true,
                _ => shadow.written < serial,
            };
            if is_unset {
                (shadow.tag.nature, shadow.tag.reg) = (Doubt::NoResult { call }.unread(), reg);
            }
        }
    }
}
