package dev.spriteatlas.pack;

import static dev.spriteatlas.options.PackOptions.ATLAS_NAME;
import static dev.spriteatlas.options.PackOptions.FAIL_IF_EMPTY;
import static dev.spriteatlas.options.PackOptions.FAIL_ON_WARNING;
import static dev.spriteatlas.options.PackOptions.HASH_NAMES;
import static dev.spriteatlas.options.PackOptions.JAVA_CLASS;
import static dev.spriteatlas.options.PackOptions.OUTPUT_DIRECTORY;
import static dev.spriteatlas.options.PackOptions.PAGE_FORMAT;
import static dev.spriteatlas.options.PackOptions.PREVIEW;
import static dev.spriteatlas.options.PackOptions.SOURCE_DIRECTORY;
import static dev.spriteatlas.options.PackOptions.THREADS;

import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.graphics.geometry.Scale;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRequest;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.OptionRule;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.options.PackOptions;
import dev.spriteatlas.options.PackRules;
import dev.spriteatlas.pack.export.ExporterRegistry;
import dev.spriteatlas.pack.export.Exporters;
import dev.spriteatlas.pack.export.GeneratedCode;
import dev.spriteatlas.pack.plan.KeptManifests;
import dev.spriteatlas.pack.source.Listing;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.hash.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that one {@code pack} execution asks for, checked.
 *
 * @param rule what any setting must obey, in the POM and in an {@code atlas.properties} alike
 */
public record AtlasRequest(Project project, Options options, Exporters exporters, OptionRule rule)
        implements JobRequest {

    /** Takes what the user typed, by option name. */
    public static AtlasRequest read(Project project, Map<String, String> typed, ExporterRegistry registry)
            throws BadInputException {
        OptionRule ofTable = PackRules::check;
        OptionRule rule = ofTable.and(Exporters.rule(registry)).and(GeneratedCode::checkOption);
        Options options = PackOptions.TABLE.read(typed, rule);
        try {

            return new AtlasRequest(project, options, Exporters.chosen(options, registry), rule);
        } catch (FormatException e) {
            throw new IllegalStateException("The rule has accepted these formats", e);
        }
    }

    /** The files that the bake may read besides those in the sprite folder. */
    public List<Path> otherInputs() {
        List<Path> files = new ArrayList<>(templates());
        files.addAll(KeptManifests.files(options, files()));
        files.addAll(Listing.namedPaths(project, options));
        return files;
    }

    List<Path> templates() {
        return options.get(PackOptions.TEMPLATES).stream()
                .map(project::locate)
                .distinct()
                .toList();
    }

    @Override
    public String kind() {
        return "pack";
    }

    @Override
    public String name() {
        return options.get(ATLAS_NAME);
    }

    @Override
    public Path stateDirectory() {
        return files().stateDirectory();
    }

    @Override
    public List<Path> sourceFolders() {
        return List.of(sourceDirectory());
    }

    @Override
    public List<Path> watched() {
        List<Path> watched = new ArrayList<>(sourceFolders());
        watched.addAll(otherInputs());
        return watched;
    }

    @Override
    public Path outputFolder() {
        return files().outputDirectory();
    }

    /** An atlas that may have no sprites may write nothing, so only its journal speaks for it. */
    @Override
    public List<Path> sureOutputs() {
        return options.get(FAIL_IF_EMPTY) ? knownOutputs() : List.of();
    }

    @Override
    public boolean mayFeedItsOwnKind() {
        return false;
    }

    @Override
    public boolean keepsOutputsOfOldNames() {
        return false;
    }

    @Override
    public Outcome run(Ownership ownership, Host host, boolean force) throws IOException, BadInputException {
        return new Bake(this, ownership, host).run(force);
    }

    public Path sourceDirectory() {
        return project.locate(options.get(SOURCE_DIRECTORY));
    }

    /** The files of the first variant. */
    public AtlasFiles files() {
        List<Scale> variants = Implied.variants(options);
        return new AtlasFiles(
                project, project.locate(options.get(OUTPUT_DIRECTORY)), name(), variants.get(0), variants);
    }

    /** The outputs whose names are known before baking, without those that executions share. */
    List<Path> knownOutputs() {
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
        GeneratedCode.typeScriptFile(options, files).ifPresent(outputs::add);
        return outputs;
    }

    /** The first manifest and page, by which to tell whether a link among the sprites leads to the outputs. */
    List<Path> firstOutputs() {
        return List.of(firstPage(files()), files().manifest());
    }

    @Override
    public List<Path> sharedOutputs() {
        return GeneratedCode.readerFiles(options, files());
    }

    private Path firstPage(AtlasFiles files) {
        return files.besideManifest(files.pageStem(0) + options.get(PAGE_FORMAT).extension());
    }

    /** The file by which messages name a variant: its first page, if that has a name of its own. */
    String shown(Scale variant) {
        AtlasFiles files = files().at(variant);
        return project.show(options.get(HASH_NAMES) ? files.manifest() : firstPage(files));
    }

    @Override
    public int threads() {
        return options.get(THREADS).orElse(Runtime.getRuntime().availableProcessors());
    }

    @Override
    public Digest settings() {
        return options.key().with(exporters.code());
    }

    @Override
    public boolean failsOnWarning() {
        return options.get(FAIL_ON_WARNING);
    }
}
