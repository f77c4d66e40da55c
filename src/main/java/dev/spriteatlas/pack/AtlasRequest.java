package dev.spriteatlas.pack;

import static dev.spriteatlas.options.PackOptions.ATLAS_NAME;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.HASH_NAMES;
import static dev.spriteatlas.options.PackOptions.JAVA_CLASS;
import static dev.spriteatlas.options.PackOptions.OUTPUT_DIRECTORY;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.PREVIEW;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;
import static dev.spriteatlas.options.PackOptions.THREADS;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PackRules;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.pack.export.Exporters;
import dev.spriteatlas.pack.export.GeneratedJava;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that one {@code pack} execution asks for, checked.
 *
 * @param rule what any setting must obey, in the POM and in an {@code atlas.properties} alike
 */
public record AtlasRequest(Project project, Options options, Exporters exporters, OptionRule rule) {

    /** Takes what the user typed, by option name. */
    public static AtlasRequest read(Project project, Map<String, String> typed, ExporterRegistry registry)
            throws BadInputException {
        OptionRule ofTable = PackRules::check;
        OptionRule rule = ofTable.and(Exporters.rule(registry)).and(GeneratedJava::checkOption);
        Options options = PackOptions.TABLE.read(typed, rule);
        try {

            return new AtlasRequest(project, options, Exporters.chosen(options, registry), rule);
        } catch (FormatException e) {
            throw new IllegalStateException("The rule has accepted these formats", e);
        }
    }

    public List<Path> templates() {
        return options.get(PackOptions.TEMPLATES).stream()
                .map(project::locate)
                .distinct()
                .toList();
    }

    public String name() {
        return options.get(ATLAS_NAME);
    }

    public boolean mayBeEmpty() {
        return !options.get(FAIL_IF_EMPTY);
    }

    public Path sourceDirectory() {
        return project.locate(options.get(SOURCE_DIRECTORY));
    }

    /** Those of the first variant. */
    public AtlasFiles files() {
        List<Scale> variants = PackOptions.variants(options);
        return new AtlasFiles(
                project, project.locate(options.get(OUTPUT_DIRECTORY)), name(), variants.get(0), variants);
    }

    /** The outputs whose names are known before baking, without those that executions share. */
    public List<Path> knownOutputs() {
        AtlasFiles files = files();
        List<Path> outputs = new ArrayList<>();
        for (Scale variant : files.variants()) {
            outputs.add(files.at(variant).manifest());
            if (!options.get(HASH_NAMES)) {
                outputs.add(firstPage(files.at(variant)));
            }
        }
        if (options.get(PREVIEW)) {
            outputs.add(files.preview());
        }
        options.get(JAVA_CLASS).ifPresent(name -> outputs.add(files.javaSource(name)));
        return outputs;
    }

    public List<Path> sharedOutputs() {
        return GeneratedJava.readerFiles(options, files());
    }

    private Path firstPage(AtlasFiles files) {
        return files.besideManifest(files.pageStem(0) + options.get(PAGE_FORMAT).extension());
    }

    /** The file by which messages name a variant: its first page, if that has a name of its own. */
    String shown(Scale variant) {
        AtlasFiles files = files().at(variant);
        return project.show(options.get(HASH_NAMES) ? files.manifest() : firstPage(files));
    }

    int threads() {
        return options.get(THREADS).orElse(Runtime.getRuntime().availableProcessors());
    }

    public Digest settings() {
        return options.key().with(exporters.code());
    }
}
