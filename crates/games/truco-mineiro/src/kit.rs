//! The Java types of Digiampietri's assignment, so that a class written for it plays unchanged.

use manilha_core::{JavaKit, SourceFile};

macro_rules! source {
    ($name:literal) => {
        SourceFile { name: $name, text: include_str!(concat!("../kit/", $name)) }
    };
}

pub(crate) const JAVA_KIT: JavaKit = JavaKit {
    interface: "Jogador",
    api: &[
        source!("Jogador.java"),
        source!("Jogada.java"),
        source!("Carta.java"),
        source!("LogAtualDoJogo.java"),
    ],
    adapter: &[source!("Adapter.java")],
    example_prefix: "JogadorExemplo",
    starter: source!("MeuJogador.java"),
};
