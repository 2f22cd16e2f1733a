//! `scripts/dev`: serves the site from the working tree, and follows every change to it.

#[path = "../build/bind.rs"]
mod bind;
mod modules;
#[path = "../build/toolchain.rs"]
mod toolchain;

use std::collections::BTreeMap;
use std::error::Error;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};
use std::{env, fs, process, thread};

use axum::Router;
use axum::extract::Request;
use axum::routing::get;
use sutja_referee::{Location, Settings};
use sutja_site::{Hosting, Part, Site, Sources};
use tokio::net::TcpListener;
use tower::ServiceExt;
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PROFILE: &str = "live";
/// Asks `scripts/dev` to run the new build of this program.
const RESTART: i32 = 75;

#[derive(Default)]
struct Served {
    parts: Vec<Part>,
    pages: Router,
    release: String,
    style_error: String,
    compile_error: String,
}

fn served() -> MutexGuard<'static, Served> {
    static SERVED: LazyLock<Mutex<Served>> = LazyLock::new(Mutex::default);
    SERVED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn main() -> Result<()> {
    // Read before anything is built, so that no change goes unseen.
    let program = env::current_exe()?;
    let built = modified(&program);
    let port = env::var("PORT").map_or(Ok(2049), |port| port.parse())?;
    if !modules::load().is_ok_and(show) {
        show(modules::build()?);
    }
    thread::spawn(|| watch(is_style, restyle));
    thread::spawn(move || {
        watch(is_code, || {
            served().compile_error = report(rebuild());
            if modified(&program) != built {
                process::exit(RESTART);
            }
        })
    });
    tokio::runtime::Runtime::new()?.block_on(serve(port))
}

async fn serve(port: u16) -> Result<()> {
    let listener = TcpListener::bind(("127.0.0.1", port)).await?;
    println!("Sutja is at http://{}/", listener.local_addr()?);
    let referee = sutja_referee::start(Settings {
        database: Location::Sqlite(Path::new("target").join(PROFILE).join("duels.sqlite")),
        has_limits: false,
        trusted_proxies: 0,
    });
    let state = || async {
        let served = served();
        [
            &served.release,
            "\n",
            &served.compile_error,
            &served.style_error,
        ]
        .concat()
    };
    let page = |request: Request| served().pages.clone().oneshot(request);
    let router = sutja_referee::router(referee)
        .route("/dev/state", get(state))
        .fallback(page);
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    Ok(axum::serve(listener, service).await?)
}

/// The modules come first, as most changes show in them. First frames are drawn by this program.
fn rebuild() -> Result<()> {
    show(modules::build()?);
    served().compile_error.clear();
    let mut cargo = toolchain::cargo(Path::new("."), Path::new("target"), PROFILE);
    cargo.args(["--package=sutja-site", "--example=dev"]);
    toolchain::run(cargo.args(["--no-default-features", "--features=dev"]))
}

/// Returns whether a site could be made of them.
fn show(parts: Vec<Part>) -> bool {
    served().parts = parts;
    restyle();
    served().style_error.is_empty()
}

fn restyle() {
    let mut served = served();
    let sources = Sources {
        parts: &served.parts,
        read_style: |path, compiled_in| {
            fs::read_to_string(Path::new("crates/app/src").join(path)).unwrap_or(compiled_in.into())
        },
        reload_script: Some(include_str!("reload.js")),
    };
    let made = Site::of(&sources, Hosting::Server, None).map(|site| {
        served.release = site.release().into();
        served.pages = sutja_site::router(site);
    });
    served.style_error = report(made.map_err(Into::into));
}

/// Prints a failure, and returns its text.
fn report(result: Result<()>) -> String {
    let text = result.err().map(|error| error.to_string() + "\n");
    text.inspect(|text| eprint!("{text}")).unwrap_or_default()
}

fn is_style(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "css")
}

fn is_code(file: &Path) -> bool {
    !is_style(file)
}

/// Calls `changed` at once, and whenever the `watched` files differ from what they were at its last call.
fn watch(watched: fn(&Path) -> bool, changed: impl Fn()) {
    let mut seen = BTreeMap::new();
    loop {
        let entries = ["crates", "Cargo.toml", "Cargo.lock"]
            .into_iter()
            .flat_map(WalkDir::new)
            .flatten();
        let files = entries.filter(|entry| entry.file_type().is_file() && watched(entry.path()));
        let now: BTreeMap<PathBuf, _> = files
            .map(|file| (file.path().into(), modified(file.path())))
            .collect();
        if now != seen {
            seen = now;
            changed();
        }
        thread::sleep(Duration::from_millis(100));
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|file| file.modified()).ok()
}
