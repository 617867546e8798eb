use std::process::ExitCode;

fn main() -> ExitCode {
    manilha::run(manilha::Catalog::builtin())
}
