//! The memory that Linux will let this process take.
//!
//! A container, a Slurm job and a systemd unit are control groups. The limit of a process's group
//! binds it, and so does that of every group above.

use alloc::string::String;
use std::path::Path;

/// Gives the text of a file, if it can be read.
type Read<'a> = &'a dyn Fn(&Path) -> Option<String>;

/// Where one version of control groups keeps its figures.
struct Hierarchy {
    /// Its name in `/proc/self/cgroup`.
    controller: &'static str,
    root: &'static str,
    limit_file: &'static str,
    /// The line of `memory.stat` that leaves out the file cache, which gives way when it must.
    used_key: &'static str,
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "memory",
        root: "/sys/fs/cgroup/memory",
        limit_file: "memory.limit_in_bytes",
        used_key: "total_rss",
    },
    Hierarchy {
        controller: "",
        root: "/sys/fs/cgroup",
        limit_file: "memory.max",
        used_key: "anon",
    },
];

/// The least of what the machine and the groups have left, in bytes, if any of them says.
pub(super) fn free(read: Read<'_>) -> Option<u64> {
    let on_machine = read("/proc/meminfo".as_ref())
        .and_then(|text| number_after("MemAvailable:", &text))
        .map(|kilobytes| kilobytes.saturating_mul(1024));
    let groups = read("/proc/self/cgroup".as_ref()).unwrap_or_default();
    let in_groups = HIERARCHIES.iter().filter_map(|hierarchy| hierarchy.free(&groups, read));
    in_groups.chain(on_machine).min()
}

impl Hierarchy {
    /// `groups` has lines such as `4:memory:/slurm/job_7`.
    fn free(&self, groups: &str, read: Read<'_>) -> Option<u64> {
        let own = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
            controllers.split(',').any(|name| name == self.controller).then_some(group)
        });
        let left_in = |group: &Path| {
            let file = |name| read(&Path::new(self.root).join(group).join(name));
            let limit: u64 = file(self.limit_file)?.trim().parse().ok()?;
            let used = file("memory.stat").and_then(|text| number_after(self.used_key, &text));
            Some(limit.saturating_sub(used.unwrap_or(0)))
        };
        Path::new(own.unwrap_or("")).ancestors().filter_map(left_in).min()
    }
}

fn number_after(key: &str, text: &str) -> Option<u64> {
    text.split_ascii_whitespace().skip_while(|word| *word != key).nth(1)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MACHINE: (&str, &str) = ("/proc/meminfo", "MemTotal: 90 kB\nMemAvailable:   50 kB\n");

    fn free_with(files: &[(&str, &str)]) -> Option<u64> {
        free(&|path| files.iter().find(|file| Path::new(file.0) == path).map(|file| file.1.into()))
    }

    #[test]
    fn a_limit_above_the_own_group_binds() {
        let systemd = [
            MACHINE,
            ("/proc/self/cgroup", "0::/user.slice/solve.scope\n"),
            ("/sys/fs/cgroup/user.slice/solve.scope/memory.max", "max\n"),
            ("/sys/fs/cgroup/user.slice/memory.max", "9000\n"),
            ("/sys/fs/cgroup/user.slice/memory.stat", "anon_thp 7\nanon 1000\nfile 5000\n"),
        ];
        assert_eq!(free_with(&systemd), Some(8000));
    }

    #[test]
    fn version_1_is_read_in_a_job_and_in_a_container() {
        let group = ("/proc/self/cgroup", "5:cpu:/other\n4:memory,pids:/slurm/job_7\n0::/\n");
        let job = [
            MACHINE,
            group,
            ("/sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "3000\n"),
            ("/sys/fs/cgroup/memory/slurm/job_7/memory.stat", "rss 1\ntotal_rss 500\n"),
            ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"),
        ];
        assert_eq!(free_with(&job), Some(2500));
        // A container sees its own group as the root.
        let container = [MACHINE, group, ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "700")];
        assert_eq!(free_with(&container), Some(700));
    }

    #[test]
    fn what_cannot_be_read_sets_no_limit() {
        assert_eq!(free_with(&[MACHINE]), Some(50 * 1024));
        assert_eq!(free_with(&[("/sys/fs/cgroup/memory.max", "600")]), Some(600));
        assert_eq!(free_with(&[]), None);
    }
}
