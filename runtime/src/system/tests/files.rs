//! Descriptors, confinement and in-memory files.

use super::*;
use crate::system::{FileAccess, MemoryFiles};
use Service::*;
use std::{fs, path::Path};

fn confined(directories: &[&Path]) -> Guest {
    let directories = directories.iter().map(|path| path.to_path_buf()).collect();
    Guest::new(MARS, Io::default().files(FileAccess::Directories(directories)))
}

fn in_memory(files: MemoryFiles) -> Io {
    Io::default().files(FileAccess::Memory(files))
}

#[test]
fn disk_and_memory_files_behave_alike() {
    let directory = tempfile::tempdir().unwrap();
    for mut guest in
        [confined(&[directory.path()]), Guest::new(MARS, in_memory(MemoryFiles::new()))]
    {
        assert_eq!([guest.open("f", 0), guest.open("f", 2), guest.open("STDIN", 1)], [-1; 3]);
        assert_eq!([guest.open("", 0), guest.open(".", 0)], [-1; 2]);
        for (flags, text) in [(1, "old"), (1, "one"), (9, "two")] {
            assert_eq!([guest.open("f", flags), guest.open("f", 0)], [3, -1]);
            assert_eq!([guest.write(3, text), guest.call(Read, &[3, BUFFER, 1])], [3, -1]);
            guest.call(Close, &[3]);
        }
        assert_eq!([guest.open("./f", 0), guest.write(3, "x"), guest.write(4, "x")], [3, -1, -1]);
        assert_eq!([4, 4, 4].map(|most| guest.read(3, most)), ["onet", "wo", ""]);
        assert_eq!(guest.call(Read, &[3, BUFFER, u32::MAX]), -1);
        assert_eq!(guest.output(), "");
        assert_eq!((0..29).map(|n| guest.open(&n.to_string(), 1)).filter(|&fd| fd < 0).count(), 1);
    }
}

#[test]
fn only_the_allowed_directories_are_reached() {
    let top = tempfile::tempdir().unwrap();
    let [work, extra] = ["work", "extra"].map(|name| top.path().join(name));
    [&work, &extra].into_iter().for_each(|path| fs::create_dir(path).unwrap());
    fs::write(top.path().join("outside"), "").unwrap();
    let mut guest = confined(&[&work, &extra]);
    assert_eq!(guest.open(extra.join("a").to_str().unwrap(), 1), 3);
    assert_eq!(guest.open("../extra/a", 0), 4);
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut refused = vec!["../outside", "../new", "../missing/new"];
    #[cfg(unix)]
    for (link, target) in [("link", "../outside"), ("dangling", "../new")] {
        std::os::unix::fs::symlink(target, work.join(link)).unwrap();
        refused.push(link);
    }
    for name in refused {
        assert_eq!(guest.open(name, 1), -1, "{name}");
        assert!(
            String::from_utf8(guest.seen.take()).unwrap().contains("outside the allowed"),
            "{name}"
        );
    }
    assert!(!top.path().join("new").exists());
}

#[test]
fn by_default_there_are_no_files() {
    let mut guest = Guest::reading(MARS, "");
    assert_eq!(guest.open("f", 1), -1);
    assert!(guest.output().contains("no access to files"));
}

#[test]
fn memory_files_have_quotas_and_come_back_at_a_reset() {
    let mut files = MemoryFiles::new().max_new_files(1);
    files.insert("data/in", "abc");
    let mut guest = Guest::new(MARS, in_memory(files).file_limit(4));
    assert_eq!(
        [guest.open("data\\in", 9), guest.write(3, "defg"), guest.open("new", 1)],
        [3, 4, 4]
    );
    assert_eq!(guest.limit(Write, &[4, TEXT, 1]), Limit::Files);
    let name = guest.put("another");
    assert_eq!(guest.limit(Open, &[name, 1]), Limit::Files);
    assert_eq!(guest.system.memory_files().unwrap().get("data/in"), Some(&b"abcdefg"[..]));
    guest.system.reset();
    let files: Vec<_> = guest.system.memory_files().unwrap().iter().collect();
    assert_eq!(files, [("data/in", &b"abc"[..])]);
}
