//! The file named by `-o`. It is replaced whole, or not at all.

use crate::draw::{self, Scene};
use crate::failure::Failure;
use atomic_write_file::AtomicWriteFile;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text,
    Json,
    Svg,
    Png,
}

/// One result in each form that a file can take.
pub struct Forms<'a> {
    pub text: &'a dyn Display,
    pub json: &'a dyn Fn() -> serde_json::Result<String>,
    pub scene: Scene<'a>,
}

pub struct Output {
    path: PathBuf,
    kind: Kind,
    bytes: Vec<u8>,
}

impl Output {
    /// Checks that the file can be written, so that no work is done in vain.
    pub fn plan(path: &Path, inputs: &[&Path]) -> Result<Self, Failure> {
        let refuse = |cause: &str| Failure::Other(format!("cannot write {}: {cause}", path.display()));
        let kind = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("txt") => Kind::Text,
            Some("json") => Kind::Json,
            Some("svg") => Kind::Svg,
            Some("png") => Kind::Png,
            _ => return Err(refuse("the name must end in .svg, .png, .txt or .json")),
        };
        if path.exists() && !path.is_file() {
            return Err(refuse("it is not a regular file"));
        }
        if inputs.iter().any(|input| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)) {
            return Err(refuse("it is the input, which would be lost"));
        }
        let output = Self { path: path.to_owned(), kind, bytes: Vec::new() };
        output.open().and_then(AtomicWriteFile::discard).map_err(|error| output.failure(&error))?;
        Ok(output)
    }

    /// A picture holds one result, and the other kinds a line for each.
    pub fn is_a_picture(&self) -> bool {
        matches!(self.kind, Kind::Svg | Kind::Png)
    }

    pub fn add(&mut self, forms: &Forms) -> Result<(), Failure> {
        let bytes = match self.kind {
            Kind::Text => Ok(format!("{}\n", forms.text).into_bytes()),
            Kind::Json => (forms.json)().map(|json| (json + "\n").into_bytes()).map_err(io::Error::from),
            Kind::Svg => Ok(draw::svg(&forms.scene).into_bytes()),
            Kind::Png => draw::png(&forms.scene),
        };
        self.bytes.extend(bytes.map_err(|error| self.failure(&error))?);
        Ok(())
    }

    /// Replaces the file. With nothing added, it is left as it was.
    pub fn save(&self) -> Result<(), Failure> {
        if self.bytes.is_empty() {
            return Ok(());
        }
        let saved = self.open().and_then(|mut file| file.write_all(&self.bytes).and_then(|()| file.commit()));
        saved.map_err(|error| self.failure(&error))
    }

    fn open(&self) -> io::Result<AtomicWriteFile> {
        // Through a link, it is the file at its end that is replaced.
        AtomicWriteFile::open(self.path.canonicalize().as_ref().unwrap_or(&self.path))
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::Other(format!("cannot write {}: {error}", self.path.display()))
    }
}
