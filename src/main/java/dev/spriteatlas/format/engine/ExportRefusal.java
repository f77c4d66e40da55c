package dev.spriteatlas.format.engine;

import java.io.IOException;

/** An atlas that an engine would draw wrongly. The message continues a sentence that starts with the format's name. */
public final class ExportRefusal extends IOException {
    private static final long serialVersionUID = 1L;

    ExportRefusal(String reason) {
        super(reason);
    }
}
