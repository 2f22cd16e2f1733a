//! Databases and servers that last as long as their values.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

use crate::client::Client;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sutja");

pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// The binary that serves it.
    pub program: PathBuf,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}/duels.sqlite", folder.path().display());
        Self {
            url,
            folder,
            program: PROGRAM.into(),
        }
    }

    pub fn postgres() -> Self {
        let mut database = Self::sqlite();
        database.url = database.control("start");
        database
    }

    pub fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    /// Runs `scripts/postgres`.
    pub fn control(&self, action: &str) -> String {
        self.control_with(action, "")
    }

    pub fn control_with(&self, action: &str, options: &str) -> String {
        let mut script = Command::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../scripts/postgres"
        ));
        let output = script
            .arg(action)
            .arg(self.folder.path())
            .arg(options)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::start(
            Server::command_of(&self.program)
                .args(["--database", &self.url])
                .args(flags),
        )
    }

    /// Servers for the two players: one on SQLite, and one each on PostgreSQL.
    pub fn serve_two(&self, flags: &[&str]) -> (Vec<Server>, [Client; 2]) {
        let servers: Vec<_> = (0..=u8::from(self.is_postgres()))
            .map(|_| self.serve(flags))
            .collect();
        let clients = [0, 1].map(|player| servers[player % servers.len()].client.clone());
        (servers, clients)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.is_postgres() {
            self.control("crash");
        }
    }
}

pub struct Server {
    pub client: Client,
    pub process: Child,
    log: NamedTempFile,
}

impl Server {
    pub fn command() -> Command {
        Self::command_of(PROGRAM.as_ref())
    }

    fn command_of(program: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .args(["serve", "--port", "0", "--no-open", "--json"])
            .env_remove("DATABASE_URL");
        command
    }

    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let line = line
            .unwrap_or_else(|| panic!("{:?}", fs::read_to_string(&log)))
            .unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        let client = Client::new(printed["url"].as_str().unwrap());
        Self {
            client,
            process,
            log,
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// On Linux; elsewhere 0.
    #[allow(dead_code, reason = "for the benchmarks")]
    pub fn peak_megabytes(&self) -> u64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.map_or(0, |text| {
            text.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1000
        })
    }

    /// Sets a soft limit of the running server, as far as the hard one allows.
    #[cfg(target_os = "linux")]
    pub fn limit(&self, resource: rlimit::Resource, soft: u64) {
        let (_, hard) = resource.get().unwrap();
        let limits = Some((soft.min(hard), hard));
        rlimit::prlimit(self.process.id() as i32, resource, limits, None).unwrap();
    }
}

impl Drop for Server {
    /// SIGKILL.
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn signal(name: &str, process: &str) {
    let kill = Command::new("sh")
        .args(["-c", "kill -$0 $1", name, process])
        .status();
    assert!(kill.unwrap().success());
}
