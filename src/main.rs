fn main() -> std::process::ExitCode {
    pipbot::run()
}
