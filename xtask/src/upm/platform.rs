//! The native library for each of Unity's platforms: how it is built, and how Unity is told where it belongs.

use crate::{cross, tools};
use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{Shell, cmd};

const STEM: &str = "meshwright_ffi";

pub struct Platform {
    pub name: &'static str,
    /// With several, the libraries become one universal file.
    targets: &'static [&'static str],
    /// What goes before and after the library's name.
    affixes: [&'static str; 2],
    /// Unity's name for the player, and its settings.
    player: [&'static str; 2],
    /// The system and CPU of the editors that load it.
    editor: Option<[&'static str; 2]>,
}

pub const LINUX: Platform = Platform {
    name: "linux",
    targets: &["x86_64-unknown-linux-gnu"],
    affixes: ["lib", ".so"],
    player: ["Standalone: Linux64", "CPU: x86_64"],
    editor: Some(["Linux", "x86_64"]),
};

pub const ALL: [Platform; 5] = [
    LINUX,
    Platform {
        name: "windows",
        targets: &["x86_64-pc-windows-gnu"],
        affixes: ["", ".dll"],
        player: ["Standalone: Win64", "CPU: x86_64"],
        editor: Some(["Windows", "x86_64"]),
    },
    Platform {
        name: "macos",
        targets: &["x86_64-apple-darwin", "aarch64-apple-darwin"],
        affixes: ["lib", ".dylib"],
        player: ["Standalone: OSXUniversal", "CPU: AnyCPU"],
        editor: Some(["OSX", "AnyCPU"]),
    },
    Platform {
        name: "android",
        targets: &["aarch64-linux-android"],
        affixes: ["lib", ".so"],
        player: ["Android: Android", "CPU: ARM64, Is16KbAligned: true"],
        editor: None,
    },
    Platform {
        name: "ios",
        targets: &["aarch64-apple-ios"],
        affixes: ["lib", ".a"],
        player: ["iPhone: iOS", "CPU: ARM64"],
        editor: None,
    },
];

impl Platform {
    pub fn file_name(&self) -> String {
        self.affixes.join(STEM)
    }

    /// Where the library is in the package.
    pub fn place(&self) -> PathBuf {
        ["Plugins", self.name, &self.file_name()].iter().collect()
    }

    /// The part of a meta that gives the library to this platform alone.
    pub fn import_settings(&self) -> String {
        let entry = |first: &str, enabled: bool, settings: &str| {
            let settings: String =
                settings.split(", ").map(|setting| format!("        {setting}\n")).collect();
            let enabled = u8::from(enabled);
            format!(
                "  - first:\n      {first}\n    second:\n      enabled: {enabled}\n      settings:\n{settings}"
            )
        };
        let [system, cpu] = self.editor.unwrap_or(["AnyOS", "AnyCPU"]);
        let editor = format!("CPU: {cpu}, DefaultValueInitialized: true, OS: {system}");
        [
            "  serializedVersion: 2\n  isPreloaded: 0\n  platformData:\n",
            "  - first:\n      Any:\n    second:\n      enabled: 0\n      settings: {}\n",
            &entry("Editor: Editor", self.editor.is_some(), &editor),
            &entry(self.player[0], true, self.player[1]),
        ]
        .concat()
    }

    /// What this machine lacks to build the library.
    pub fn missing_tool(&self, shell: &Shell) -> Option<&'static str> {
        let runs =
            |program: &str| cmd!(shell, "{program} --version").quiet().ignore_status().output().is_ok();
        let (present, tool) = match self.name {
            "linux" => (cfg!(all(target_os = "linux", target_arch = "x86_64")), "an x86-64 Linux machine"),
            "windows" => (runs("x86_64-w64-mingw32-gcc"), "MinGW's x86_64-w64-mingw32-gcc"),
            "macos" => {
                (cfg!(target_os = "macos") || runs("cargo-zigbuild"), "a Mac, or cargo-zigbuild and Zig")
            }
            "android" => (android_linker(shell).is_some(), "the Android NDK, named by ANDROID_NDK_HOME"),
            _ => (cfg!(target_os = "macos"), "a Mac with Xcode"),
        };
        (!present).then_some(tool)
    }

    /// Builds the library, and returns its contents.
    pub fn build(&self, shell: &Shell) -> Result<Vec<u8>> {
        let slices =
            self.targets.iter().map(|target| self.build_for(shell, target)).collect::<Result<Vec<_>>>()?;
        Ok(if slices.len() > 1 { universal(&slices) } else { slices.concat() })
    }

    fn build_for(&self, shell: &Shell, target: &str) -> Result<Vec<u8>> {
        let built = tools::cache("unity-libraries")?;
        let with_zig = self.name == "macos" && !cfg!(target_os = "macos");
        let mut build = cross::cargo(shell, if with_zig { "zigbuild" } else { "build" }, target)?
            .args(["--profile", "library", "--package", "meshwright-ffi"])
            .env("CARGO_TARGET_DIR", &built)
            .env("CARGO_PROFILE_LIBRARY_STRIP", if self.name == "ios" { "debuginfo" } else { "symbols" })
            .env("MACOSX_DEPLOYMENT_TARGET", "11.0")
            .env("IPHONEOS_DEPLOYMENT_TARGET", "12.0");
        let variable =
            |what: &str| format!("CARGO_TARGET_{}_{what}", target.replace('-', "_").to_uppercase());
        if self.name == "macos" {
            let name = self.file_name();
            build = build.env(variable("RUSTFLAGS"), format!("-Clink-arg=-Wl,-install_name,@rpath/{name}"));
        } else if self.name == "android" {
            // Google Play refuses libraries that cannot be mapped in pages of 16 KB.
            build = build
                .env(variable("RUSTFLAGS"), "-Clink-arg=-Wl,-z,max-page-size=16384")
                .env(variable("LINKER"), android_linker(shell).context("no Android NDK")?);
        }
        build.run()?;
        Ok(shell.read_binary_file(built.join(target).join("library").join(self.file_name()))?)
    }
}

/// For Android 5.1, the oldest that Unity 2022.3 supports.
fn android_linker(shell: &Shell) -> Option<PathBuf> {
    let hosts = PathBuf::from(shell.var_os("ANDROID_NDK_HOME")?).join("toolchains/llvm/prebuilt");
    Some(shell.read_dir(hosts).ok()?.first()?.join("bin/aarch64-linux-android22-clang"))
}

/// Mach-O files for several CPUs as one, as `lipo` makes it: a big-endian table, then each file on a page of its own.
fn universal(slices: &[Vec<u8>]) -> Vec<u8> {
    const PAGE_BITS: usize = 14;
    let mut table = vec![0xcafe_babe, slices.len() as u32];
    let mut file = vec![0; 1 << PAGE_BITS];
    for slice in slices {
        file.resize(file.len().next_multiple_of(1 << PAGE_BITS), 0);
        let cpu_and_subtype = &slice.as_chunks().0[1..3];
        table.extend(cpu_and_subtype.iter().copied().map(u32::from_le_bytes));
        table.extend([file.len(), slice.len(), PAGE_BITS].map(|value| value as u32));
        file.extend(slice);
    }
    file.splice(..4 * table.len(), table.iter().flat_map(|word| word.to_be_bytes()));
    file
}
