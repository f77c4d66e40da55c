package dev.spriteatlas.pack.export;

import static dev.spriteatlas.options.PackOptions.FORMATS;
import static dev.spriteatlas.options.PackOptions.TEMPLATES;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.ProblemKind;

/** A format or a template, as one bake runs it. */
interface Export {
    ProblemKind FAILED = ProblemKind.of(
            "export has failed",
            "exports have failed",
            "Mend each, or leave it out of ",
            FORMATS,
            " or ",
            TEMPLATES,
            ".");

    /** What the manifest calls its format. */
    String id();

    String shownAs();

    void write(AtlasView atlas, ExportFiles files) throws FormatException;
}
