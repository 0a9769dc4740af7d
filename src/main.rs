// A double click opens no console. Started from one, the program joins it.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    vivarium::main()
}

/// A page starts the app itself, through the library's `start_app`, once its storage is ready.
#[cfg(target_family = "wasm")]
fn main() {
    use vivarium as _;
}
