//! When a search must pause, and when it must stop.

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

impl Limits {
    pub(super) fn check(&self) -> Result<(), Error> {
        let fault = match *self {
            Self { nodes: Some(0), .. } => "nodes must be at least 1".into(),
            Self { lines: Some(0), .. } => "lines must be at least 1".into(),
            Self { seconds: Some(seconds), .. } if seconds.is_nan() || seconds <= 0.0 => {
                format!("seconds must be above 0, not {seconds}")
            }
            Self { seconds: Some(_), .. } if cfg!(not(feature = "std")) => {
                "a limit in seconds needs the std feature".into()
            }
            _ => return Ok(()),
        };
        Err(Error::InvalidArgument(fault))
    }
}

/// The nodes between two looks at the clock and the tokens: well under a millisecond.
const STRETCH: u64 = 256;

/// About what a fast processor visits.
const NODES_A_SECOND: f64 = 20e6;

/// The nodes and the time that a search has used, and the limits on them. The time between two
/// steps does not count.
pub(super) struct Budget {
    nodes: u64,
    next_look: u64,
    /// The time that was used before the `clock` was started.
    seconds: f64,
    clock: Clock,
    whole: End,
    step: End,
    is_spent: bool,
}

/// The totals at which a search or one of its steps ends.
struct End {
    nodes: u64,
    seconds: f64,
    cancel: CancelToken,
}

impl End {
    fn new(limits: &Limits, nodes_used: u64, seconds_used: f64) -> Self {
        Self {
            nodes: limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_add(nodes_used)),
            seconds: limits.seconds.map_or(f64::INFINITY, |seconds| seconds + seconds_used),
            cancel: limits.cancel.clone(),
        }
    }

    fn is_reached(&self, nodes: u64, seconds: f64) -> bool {
        nodes >= self.nodes || seconds >= self.seconds || self.cancel.is_cancelled()
    }
}

impl Budget {
    /// A budget whose clock is running.
    pub fn new(limits: &Limits, default_nodes: u64) -> Self {
        let mut whole = End::new(limits, 0, 0.0);
        if limits.nodes.is_none() && limits.seconds.is_none() {
            whole.nodes = default_nodes;
        }
        Self {
            nodes: 0,
            next_look: 0,
            seconds: 0.0,
            clock: Clock::start(limits.seconds.is_some()),
            whole,
            step: End::new(&Limits::default(), 0, 0.0),
            is_spent: false,
        }
    }

    /// Begins a step. However short its time is, it gets one stretch, so that the search moves on.
    pub fn resume(&mut self, step: &Limits) {
        self.clock = Clock::start(step.seconds.is_some() || self.whole.seconds.is_finite());
        self.step = End::new(step, self.nodes, self.seconds);
        self.look(self.seconds);
    }

    pub fn pause(&mut self) {
        self.seconds = self.seconds_used();
        self.clock = Clock::start(false);
    }

    /// Pays for one node, and says whether it may be visited.
    #[inline(always)]
    pub fn spend(&mut self) -> bool {
        if self.nodes >= self.next_look && !self.look_now() {
            return false;
        }
        self.nodes += 1;
        true
    }

    #[cold]
    fn look_now(&mut self) -> bool {
        self.look(self.seconds_used())
    }

    fn look(&mut self, seconds: f64) -> bool {
        self.is_spent = self.is_spent || self.whole.is_reached(self.nodes, seconds);
        let goes_on = !self.is_spent && !self.step.is_reached(self.nodes, seconds);
        let stretch = if goes_on { STRETCH } else { 0 };
        self.next_look = (self.nodes + stretch).min(self.whole.nodes).min(self.step.nodes);
        goes_on
    }

    fn seconds_used(&self) -> f64 {
        self.seconds + self.clock.seconds()
    }

    /// The part of the nodes or of the time that is gone, whichever is greater.
    pub fn share_used(&self) -> f64 {
        (self.seconds_used() / self.whole.seconds).max(self.nodes as f64 / self.whole.nodes as f64)
    }

    /// Whether the search must stop for good.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Whether what is done beside the search should give way to it.
    pub fn is_half_spent(&self) -> bool {
        self.share_used() > 0.5 || self.whole.cancel.is_cancelled()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A guess at how many nodes there is time for, at most.
    pub fn expected_nodes(&self) -> u64 {
        self.whole.nodes.min((self.whole.seconds * NODES_A_SECOND) as u64)
    }
}

/// The time since a start. It stands at 0 unless a limit needs it, and without an operating system.
struct Clock(#[cfg(feature = "std")] Option<crate::bits::time::Instant>);

#[cfg(feature = "std")]
impl Clock {
    fn start(is_needed: bool) -> Self {
        Self(is_needed.then(crate::bits::time::Instant::now))
    }

    fn seconds(&self) -> f64 {
        self.0.map_or(0.0, |start| start.elapsed().as_secs_f64())
    }
}

#[cfg(not(feature = "std"))]
impl Clock {
    fn start(_is_needed: bool) -> Self {
        Self()
    }

    fn seconds(&self) -> f64 {
        0.0
    }
}
