//! Gives the Windows program its icon, its version, and as much stack as it has on other systems.

use std::env;

const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=assets/vivarium.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
    println!(
        "cargo::rustc-link-arg-bins={}{STACK_BYTES}",
        if is_msvc { "/STACK:" } else { "-Wl,--stack," }
    );

    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon("assets/vivarium.ico")
        .set("ProductName", "Vivarium")
        .set("FileDescription", "Vivarium");
    if let Err(error) = resources.compile_for("vivarium") {
        println!(
            "cargo::warning=the program will have no icon, since no resource compiler ran: {error}"
        );
    }
}
