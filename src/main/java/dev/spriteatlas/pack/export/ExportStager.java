package dev.spriteatlas.pack.export;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.api.AtlasView;
import dev.spriteatlas.api.ExportFiles;
import dev.spriteatlas.format.engine.view.ViewedAtlas;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.manifest.Manifest;
import dev.spriteatlas.graphics.atlas.Atlas;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the formats and templates of one bake, and sees that their files take no other file's place. */
public final class ExportStager {
    private final List<Export> exports = new ArrayList<>();
    private final Project project;
    private final Staging staging;
    /** Of all variants. */
    private final List<Written> written = new ArrayList<>();

    private record Written(Output output, Export author) {}

    private static final class Results implements ExportFiles {
        final List<Map.Entry<String, byte[]>> files = new ArrayList<>();
        final List<String> warnings = new ArrayList<>();

        @Override
        public void write(String name, byte[] content) {
            files.add(Map.entry(name, content.clone()));
        }

        @Override
        public void warn(String warning) {
            warnings.add(requireNonNull(warning));
        }
    }

    public ExportStager(Exporters exporters, Templates templates, Project project, Staging staging) {
        exports.addAll(exporters.formats());
        exports.addAll(templates.exports());
        this.project = project;
        this.staging = staging;
    }

    /** Adds to the outputs and findings, and returns what the manifest says of each file. */
    List<Manifest.Export> stage(Atlas atlas, AtlasFiles files, List<Output> outputs, Findings.Builder findings)
            throws IOException {
        List<Manifest.Export> listed = new ArrayList<>();
        if (exports.isEmpty()) {
            return listed;
        }
        AtlasView view = ViewedAtlas.of(atlas);
        for (Export export : exports) {
            try {
                Results results = new Results();
                export.write(view, results);
                results.warnings.forEach(findings::warn);
                for (Map.Entry<String, byte[]> file : results.files) {
                    Output output =
                            new Output(place(file.getKey(), files), staging.write(out -> out.write(file.getValue())));
                    outputs.add(output);
                    written.add(new Written(output, export));
                    listed.add(new Manifest.Export(
                            file.getKey(), export.id(), output.content().digest()));
                }
            } catch (FormatException e) {
                findings.problem(Export.FAILED, e.placeIn(export.shownAs()), e.reason());
            }
        }
        return listed;
    }

    private static Path place(String name, AtlasFiles files) throws FormatException, IOException {
        if (!PathNames.isPortable(name)) {
            throw new FormatException("names the file \"" + name
                    + "\"; expected a path below the output folder, with / and none of \\ : * ? \" < > |");
        }
        Path file = files.besideManifest(name);
        if (!PathNames.isWithin(PathNames.parent(file), PathNames.parent(files.manifest()))) {
            throw new FormatException("names the file \"" + name + "\", which a link leads out of the output folder");
        }
        return file;
    }

    /** Takes all the outputs of the bake, with those that were staged here. */
    public Findings checkPlaces(List<Output> outputs, Ownership ownership) throws IOException {
        Findings.Builder findings = new Findings.Builder();
        Map<String, List<Output>> byName = new HashMap<>();
        for (Output output : written.isEmpty() ? List.<Output>of() : outputs) {
            // As on Windows and macOS.
            byName.computeIfAbsent(PathNames.folded(output.target()), name -> new ArrayList<>())
                    .add(output);
        }
        for (Written each : written) {
            Path file = each.output().target();
            Optional<Output> rival = Stream.iterate(file, Objects::nonNull, Path::getParent)
                    .flatMap(fileOrFolder -> byName.getOrDefault(PathNames.folded(fileOrFolder), List.of()).stream())
                    .filter(other -> !other.equals(each.output()))
                    .findFirst();
            Findings ofOtherJobs = ownership.check(List.of(file));
            if (rival.isPresent() || ofOtherJobs.hasProblems()) {
                String owner = rival.map(this::describe).orElse("is not free");
                findings.problem(
                        Export.FAILED, each.author().shownAs(), "writes " + project.show(file) + ", which " + owner);
                findings.add(ofOtherJobs);
            }
        }
        return findings.build();
    }

    private String describe(Output rival) {
        return written.stream()
                .filter(each -> each.output().equals(rival))
                .map(each -> "is also written by " + each.author().shownAs())
                .findFirst()
                .orElse("is a page or manifest of this atlas");
    }
}
