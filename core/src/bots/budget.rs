//! When a search must stop.

use alloc::format;

use crate::error::Error;
use crate::values::CancelToken;

/// How long a bot may think. Start from `default()`, the level's own budget, and set fields.
///
/// Either limit replaces that budget. With both, the search stops at the first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The time to think, above 0. It may be infinite, and it needs the `std` feature.
    pub seconds: Option<f64>,
    /// The positions to visit, at least 1. Under this limit alone the result is repeatable.
    pub nodes: Option<u64>,
    /// Stops the search, which then gives its best move so far.
    pub cancel: CancelToken,
    /// In an analysis, how many of the best moves are searched in full, all to the same depth. It
    /// is at least 1, which is the default. They share the budget. `choose` needs only one.
    pub lines: Option<usize>,
}

/// The nodes between two looks at the clock and the token: well under a millisecond.
const STRETCH: u64 = 512;

/// About what a fast processor visits.
const NODES_A_SECOND: f64 = 20e6;

pub(super) struct Budget<'a> {
    nodes: u64,
    next_look: u64,
    is_spent: bool,
    most_nodes: u64,
    /// A guess at how many nodes there is time for, at most.
    pub expected_nodes: u64,
    timer: Option<Timer>,
    cancel: &'a CancelToken,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits, default_nodes: u64) -> Result<Self, Error> {
        let most_nodes = match (limits.nodes, limits.seconds) {
            (Some(0), _) => return Err(Error::InvalidArgument("nodes must be at least 1".into())),
            (Some(nodes), _) => nodes,
            (None, Some(_)) => u64::MAX,
            (None, None) => default_nodes,
        };
        if let Some(seconds) = limits.seconds.filter(|seconds| seconds.is_nan() || *seconds <= 0.0)
        {
            return Err(Error::InvalidArgument(format!("seconds must be above 0, not {seconds}")));
        }
        let timer = limits.seconds.map(Timer::start).transpose()?;
        let in_time = limits.seconds.map_or(u64::MAX, |seconds| (seconds * NODES_A_SECOND) as u64);
        Ok(Self {
            expected_nodes: most_nodes.min(in_time),
            nodes: 0,
            next_look: 0,
            is_spent: false,
            most_nodes,
            timer,
            cancel: &limits.cancel,
        })
    }

    /// Pays for one node, and says whether it may be visited.
    #[inline(always)]
    pub fn spend(&mut self) -> bool {
        if self.nodes >= self.next_look && !self.look() {
            return false;
        }
        self.nodes += 1;
        true
    }

    #[cold]
    fn look(&mut self) -> bool {
        self.is_spent = self.is_spent || self.share_used() >= 1.0 || self.cancel.is_cancelled();
        if !self.is_spent {
            self.next_look = self.most_nodes.min(self.nodes + STRETCH);
        }
        !self.is_spent
    }

    /// The part of the nodes or of the time that is gone, whichever is greater.
    pub fn share_used(&self) -> f64 {
        let time = self.timer.as_ref().map_or(0.0, Timer::share_used);
        time.max(self.nodes as f64 / self.most_nodes as f64)
    }

    /// Whether what is done beside the search should give way to it.
    pub fn is_half_spent(&self) -> bool {
        self.share_used() > 0.5 || self.cancel.is_cancelled()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

#[cfg(feature = "std")]
struct Timer {
    start: crate::bits::time::Instant,
    seconds: f64,
}

#[cfg(feature = "std")]
impl Timer {
    fn start(seconds: f64) -> Result<Self, Error> {
        Ok(Self { start: crate::bits::time::Instant::now(), seconds })
    }

    fn share_used(&self) -> f64 {
        self.start.elapsed().as_secs_f64() / self.seconds
    }
}

/// There is no clock without an operating system.
#[cfg(not(feature = "std"))]
enum Timer {}

#[cfg(not(feature = "std"))]
impl Timer {
    fn start(_seconds: f64) -> Result<Self, Error> {
        Err(Error::InvalidArgument("a limit in seconds needs the std feature".into()))
    }

    fn share_used(&self) -> f64 {
        match *self {}
    }
}
