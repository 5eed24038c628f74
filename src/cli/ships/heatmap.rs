use crate::cli::Common;
use crate::failure::{Exit, Failure};

#[derive(clap::Args)]
pub struct Heatmap {}

impl Heatmap {
    pub(super) fn run(&self, _common: &Common) -> Result<Exit, Failure> {
        Err(Failure::Other("to do".to_owned()))
    }
}
