use std::io;
use std::process::ExitCode;

use clap::Parser;
use parlor::app::{self, StartError};
use parlor::cli::Cli;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let text = error.to_string();
            let first_line = text.lines().next().unwrap_or_default();
            eprintln!("parlor: {} (see --help)", first_line.trim_start_matches("error: "));
            return ExitCode::from(2);
        }
    };
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlor: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<(), StartError> {
    // One thread carries every room: a move then costs no hop between threads.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let served = runtime.block_on(app::serve(cli.settings));
    // A bot in mid-thought is not waited for.
    runtime.shutdown_background();
    served
}
