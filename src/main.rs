// A double click opens no console. Started from one, the program joins it.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    vivarium::main()
}
