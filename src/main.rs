//! The `whydoku` command.

/// Explaining makes many small, short-lived values, on which the system's allocator here is slow.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    whydoku::cli::main()
}
