use crate::cli::Common;
use crate::failure::{Exit, Failure};

#[derive(clap::Args)]
pub struct Explain {}

impl Explain {
    pub(super) fn run(&self, _common: &Common) -> Result<Exit, Failure> {
        Err(Failure::Other("to do".to_owned()))
    }
}
