package dev.spriteatlas.assets;

import dev.spriteatlas.assets.kinds.LdtkKind;
import dev.spriteatlas.assets.kinds.ParticleKind;
import dev.spriteatlas.assets.kinds.PlainKind;
import dev.spriteatlas.assets.kinds.SheetKind;
import dev.spriteatlas.assets.kinds.SkinKind;
import dev.spriteatlas.assets.kinds.SoundKind;
import dev.spriteatlas.assets.tiled.TiledKind;
import dev.spriteatlas.assets.tiled.WorldKind;
import dev.spriteatlas.assets.work.AssetBaker;
import dev.spriteatlas.assets.work.AssetFolders;
import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.RegionNames;
import dev.spriteatlas.format.java.JavaConstants;
import dev.spriteatlas.format.java.RuntimeSources;
import dev.spriteatlas.format.manifest.AtlasFiles;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.source.webp.LibWebp;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.format.typescript.TypeScriptNames;
import dev.spriteatlas.job.BakedFiles;
import dev.spriteatlas.job.Host;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.Project;
import dev.spriteatlas.store.cache.Summary;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.input.PrivateFiles;
import dev.spriteatlas.store.input.Selection;
import dev.spriteatlas.store.publish.EarlierOutputs;
import dev.spriteatlas.store.publish.Journal;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Ownership;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.BadInputException;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.Outcome;
import dev.spriteatlas.support.diagnostics.ProblemKind;
import dev.spriteatlas.support.diagnostics.Term;
import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One build of one folder of assets: list, bake what has changed, generate code, publish. */
record AssetsBake(AssetsRequest request, Ownership ownership, Host host) implements JobRun.Work {
    /** The registry. The first kind that takes a file bakes it. */
    private static final List<AssetKind> KINDS = List.of(
            new LdtkKind(),
            new TiledKind(),
            new WorldKind(),
            new SoundKind(),
            new SkinKind(),
            new ParticleKind(),
            new SheetKind(),
            new PlainKind());

    private static final ProblemKind SAME_NAME = ProblemKind.of(
            "output is made twice",
            "outputs are made twice",
            "Rename one asset of each pair. If one is an export of the other, delete it, or leave it out with ",
            AssetOptions.EXCLUDES,
            ".");

    private static final ProblemKind NOTHING_INCLUDED = ProblemKind.of(
            "goal has no file left",
            "goals have no file left",
            "Correct ",
            AssetOptions.INCLUDES,
            ". If the patterns are meant for sprites, set them only for the ",
            Term.EXECUTION,
            " that packs those.");

    @Override
    public Outcome perform(JobRun run) throws IOException, BadInputException {
        Options options = request.options();
        Findings.Builder findings = new Findings.Builder().add(ownership.check(request.sureOutputs()));
        Selection selection = new Selection(options.get(AssetOptions.INCLUDES), options.get(AssetOptions.EXCLUDES));
        AssetFolders folders = new AssetFolders(
                request.project(),
                request.sourceFolders(),
                request.spriteFolders(),
                selection,
                List.of(request.outputFolder().resolve("asset")),
                findings);
        List<InputFile> manifests = manifests();
        List<InputFile> inputs = Stream.of(
                        folders.files(),
                        folders.settingsFiles(),
                        folders.projects().files(),
                        folders.sprites().files(),
                        manifests)
                .flatMap(List::stream)
                .distinct()
                .toList();
        if (run.isUpToDate(inputs, findings.build())) {
            return run.repeatLastOutcome();
        }
        try (Staging staging = new Staging(request.stateDirectory());
                LibWebp webp =
                        new LibWebp(host.libraries(), request.stateDirectory().resolve("webp"))) {
            folders.projects().read(findings);
            AssetBaker baker = new AssetBaker(KINDS, run, options, staging);
            Set<InputFile> unshipped = PrivateFiles.among(folders.files(), selection);
            Map<String, Options> settings = AssetSettings.read(folders, options, findings);
            List<AssetBaker.Done> done = baker.bake(
                    folders,
                    unshipped,
                    settings,
                    RegionNames.read(manifests, folders.files()),
                    request.outputFolder(),
                    new MemoryBudget(host.heap()),
                    webp);
            done.forEach(each -> findings.add(each.findings()));
            done.forEach(each -> unshipped.remove(each.file()));
            checkWhatIsLeftOut(unshipped, done.isEmpty() && selection.hasIncludes(), findings);
            Map<String, Output> baked = byName(done, findings);
            List<Output> outputs = new ArrayList<>(generateCode(baked.keySet(), done, staging, findings));
            outputs.addAll(imagesFirst(baked));
            outputs.add(new Output(
                    BakedFiles.fileIn(request.stateDirectory()),
                    staging.write(out -> out.write(bakedFiles(done, folders).toBytes()))));
            EarlierOutputs earlier = Map::of;
            Optional<Receipt> receipt = request.receipt();
            if (receipt.isPresent()) {
                earlier = receipt.get().read();
                outputs.add(staging.text(receipt.get().file(), receipt.get().text(baked)));
            }
            findings.throwIfAny();
            SoundHints.give(request, done, settings, findings);
            findings.build().tellHints(host.log());
            String line = request.name() + ": " + Words.count(done.size(), "asset") + PrivateFiles.describe(unshipped);
            long bakedNow = done.stream().filter(AssetBaker.Done::wasBaked).count();
            Outcome outcome = run.publish(
                    outputs,
                    earlier,
                    Summary.plain(line, findings.build().warnings()),
                    "Baked",
                    "baked " + Words.count(bakedNow, "file"));
            baker.saveMemory();
            return outcome;
        }
    }

    /** A game that follows a map then finds the map's images in place. */
    private static List<Output> imagesFirst(Map<String, Output> baked) {
        return baked.entrySet().stream()
                .sorted(Comparator.comparing(
                        output -> SourceTypes.byExtension(output.getKey()).isEmpty()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private void checkWhatIsLeftOut(Set<InputFile> unshipped, boolean includesLeaveNothing, Findings.Builder findings)
            throws IOException {
        if (includesLeaveNothing && !findings.hasProblems()) {
            findings.problem(
                    NOTHING_INCLUDED,
                    AssetOptions.INCLUDES.mention(),
                    "leaves no asset in " + request.name() + PrivateFiles.describe(unshipped));
        }
        // With no record that a bake wrote it, an earlier copy is not removed, and would go on shipping.
        Set<Path> removable = new Journal(request.project(), request.stateDirectory()).files();
        for (InputFile file : unshipped) {
            Path copy = PathNames.resolve(request.outputFolder(), file.path());
            if (Files.isRegularFile(copy) && !removable.contains(copy)) {
                findings.warn(request.project().show(copy)
                        + " has the name of a private file, and lies among the outputs. Delete it.");
            }
        }
    }

    /** Of one variant each, since all have the same names. */
    private List<InputFile> manifests() throws IOException {
        List<InputFile> manifests = new ArrayList<>();
        for (AtlasFiles atlas : request.atlases()) {
            if (Files.exists(atlas.manifest())) {
                manifests.add(
                        InputFile.of(atlas.baseName(), request.project().show(atlas.manifest()), atlas.manifest()));
            }
        }
        return manifests;
    }

    private static Map<String, Output> byName(List<AssetBaker.Done> done, Findings.Builder findings) {
        Map<String, Output> outputs = new LinkedHashMap<>();
        Map<String, InputFile> sources = new HashMap<>();
        Map<String, InputFile> sourcesInAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (AssetBaker.Done each : done) {
            for (String name : each.outputs().keySet()) {
                InputFile other = sources.putIfAbsent(name, each.file());
                InputFile alike = sourcesInAnyCase.putIfAbsent(name, each.file());
                // On Windows and macOS, Jump.ogg may lie beside jump.wav, but Jump.wav may not.
                if (other == null
                        && alike != null
                        && Names.extension(name).equals("wav")
                        && !alike.path().equalsIgnoreCase(each.file().path())) {
                    other = alike;
                }
                if (other != null) {
                    findings.problem(
                            SAME_NAME,
                            name,
                            "comes from both " + other.shownAs() + " and "
                                    + each.file().shownAs());
                }
            }
            each.outputs()
                    .forEach((name, output) ->
                            outputs.put(name, output.from(each.file().shownAs())));
        }
        return outputs;
    }

    /** A Phaser game loads no tileset or template, and Vite ships none for it. */
    private Set<String> forTheWeb(List<String> paths, List<AssetBaker.Done> done) throws IOException {
        Set<String> loaded = new HashSet<>(paths);
        if (Implied.hasEngine(request.options(), "phaser")) {
            for (AssetBaker.Done each : done) {
                InputFile source = each.file();
                if (loaded.contains(source.path()) && TiledFile.isPartOfMaps(source.file(), source.path())) {
                    loaded.remove(source.path());
                }
            }
        }
        return loaded;
    }

    private List<Output> generateCode(
            Set<String> names, List<AssetBaker.Done> done, Staging staging, Findings.Builder findings)
            throws IOException {
        List<Output> outputs = new ArrayList<>();
        Predicate<String> isBakedMap =
                name -> name.endsWith(TiledKind.BAKED) && names.contains(Names.withoutExtension(name));
        List<String> paths = names.stream().filter(isBakedMap.negate()).toList();
        Optional<Path> typeScript = request.typeScriptFile();
        if (typeScript.isPresent()) {
            outputs.add(staging.text(typeScript.get(), TypeScriptNames.ofAssets(forTheWeb(paths, done))));
        }
        Optional<String> constants = request.options().get(AssetOptions.ASSETS_CLASS);
        if (constants.isPresent()) {
            outputs.add(staging.text(
                    request.project().javaSource(constants.get()),
                    JavaConstants.source(
                            constants.get(),
                            paths,
                            AssetOptions.ASSETS_CLASS,
                            "The names of a game's assets.",
                            findings)));
        }
        for (String className :
                AssetsRequest.readerClasses(request.options(), names.stream().anyMatch(isBakedMap))) {
            outputs.add(staging.text(request.project().javaSource(className), RuntimeSources.source(className)));
        }
        return outputs;
    }

    private BakedFiles bakedFiles(List<AssetBaker.Done> done, AssetFolders folders) {
        Project project = request.project();
        Map<String, List<String>> bySource = new LinkedHashMap<>();
        folders.settingsFiles().forEach(file -> bySource.put(project.show(file.file()), List.of()));
        Map<String, AssetBaker.Done> byName = new HashMap<>();
        done.forEach(each -> byName.put(each.file().path(), each));
        // A bundle lists no sprites, so their images go with the files that use them.
        done.forEach(each -> bySource.put(
                project.show(each.file().file()),
                Stream.concat(
                                Stream.of(each),
                                each.spriteImages().stream()
                                        .filter(name -> !each.outputs().isEmpty())
                                        .map(byName::get))
                        .flatMap(source -> source.outputs().values().stream())
                        .map(output -> project.show(output.target()))
                        .toList()));
        folders.sprites().files().forEach(file -> bySource.remove(project.show(file.file())));
        return new BakedFiles(bySource);
    }
}
