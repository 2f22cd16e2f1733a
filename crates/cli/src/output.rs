use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints a command's result. A reader that has gone away, such as `head`, is no failure.
    pub fn print(self, text: &str, json: &serde_json::Value) -> Result<(), Failure> {
        let written = match self {
            Self::Text => writeln!(io::stdout(), "{text}"),
            Self::Json => writeln!(io::stdout(), "{json}"),
        };
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        }
    }
}

/// Why a command stopped, in one line.
pub enum Failure {
    /// The call or its input was wrong.
    Refused(String),
    Other(String),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let _ = writeln!(io::stderr(), "sutja: {self}");
        ExitCode::from(match self {
            Self::Refused(_) => 2,
            Self::Other(_) => 1,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Refused(message) | Self::Other(message)) = self;
        f.write_str(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}
