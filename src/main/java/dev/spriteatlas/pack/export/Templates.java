package dev.spriteatlas.pack.export;

import static dev.spriteatlas.options.PackOptions.TEMPLATES;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.format.engine.template.ExportTemplate;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.files.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The templates of one bake, as it has read them. They are inputs like its sprites. */
public final class Templates {
    private static final long MOST_BYTES = 1 << 20;

    private final List<Export> exports = new ArrayList<>();
    private final Findings.Builder findings = new Findings.Builder();
    private final List<InputFile> inputs = new ArrayList<>();

    private record Parsed(String shownAs, ExportTemplate template) implements Export {
        @Override
        public String id() {
            return "template";
        }

        @Override
        public void write(AtlasView atlas, ExportFiles files) throws FormatException {
            template.export(atlas, files);
        }
    }

    public Templates(Project project, List<Path> files) {
        for (Path file : files) {
            String shownAs = project.show(file);
            try {
                if (Files.isDirectory(file)) {
                    throw new FormatException("is a folder; expected a file such as atlas.lua.mustache");
                }
                InputFile input = InputFile.of(PathNames.fileName(file), "the template " + shownAs, file);
                inputs.add(input);
                String text = Texts.decode(input.readAll(MOST_BYTES));
                exports.add(new Parsed(shownAs, new ExportTemplate(input.path(), text)));
            } catch (NoSuchFileException e) {
                findings.problem(Export.FAILED, shownAs, "is in ", TEMPLATES, ", but there is no such file");
            } catch (IOException e) {
                findings.problem(Export.FAILED, shownAs, FileErrors.reason(e));
            } catch (FormatException e) {
                findings.problem(Export.FAILED, e.placeIn(shownAs), e.reason());
            }
        }
    }

    public List<InputFile> inputs() {
        return inputs;
    }

    public Findings findings() {
        return findings.build();
    }

    List<Export> exports() {
        return exports;
    }
}
