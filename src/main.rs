fn main() -> std::process::ExitCode {
    vivarium::main()
}
