package dev.spriteatlas.assets.work;

import dev.spriteatlas.format.source.artwork.Decoding;
import dev.spriteatlas.job.JobRun;
import dev.spriteatlas.options.Options;
import dev.spriteatlas.store.input.Fingerprint;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.store.publish.Output;
import dev.spriteatlas.store.publish.Staging;
import dev.spriteatlas.support.diagnostics.Findings;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.diagnostics.Limits;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.hash.Digest;
import dev.spriteatlas.support.names.Names;
import dev.spriteatlas.support.threads.MemoryBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Bakes the assets whose own file, or whose answers about other files, have changed since the last bake. */
public final class AssetBaker {
    private final List<AssetKind> kinds;
    private final JobRun run;
    private final Options options;
    private final Staging staging;
    private final AssetMemory earlier;
    private final AssetMemory now = new AssetMemory();

    /**
     * What became of one asset.
     *
     * @param outputs by their names
     * @param wasBaked false if the outputs of the last bake were right
     * @param spriteImages the names of the images among the sprites that it uses
     */
    public record Done(
            InputFile file,
            Map<String, Output> outputs,
            boolean wasBaked,
            Findings findings,
            List<String> spriteImages) {}

    /** The first kind that takes a file bakes it, so the last must take any. */
    public AssetBaker(List<AssetKind> kinds, JobRun run, Options options, Staging staging) {
        this.kinds = kinds;
        this.run = run;
        this.options = options;
        this.staging = staging;
        this.earlier = run.cache().earlierWork(AssetMemory::read).orElseGet(AssetMemory::new);
    }

    /**
     * Gives a result for each asset that ships.
     *
     * @param unshipped the files that are baked only if a map uses them as images
     * @param settings those of atlas.properties, by an asset's name
     */
    public List<Done> bake(
            AssetFolders folders,
            Set<InputFile> unshipped,
            Map<String, Options> settings,
            RegionNames spriteNames,
            Path output,
            MemoryBudget budget,
            Decoding.Webp webp)
            throws IOException {
        List<InputFile> files = folders.files().stream()
                .filter(file -> !unshipped.contains(file))
                .toList();
        List<AssetMemory.Survey> surveys = run.workers().map("assets surveyed", files, this::survey);
        Map<InputFile, Set<ImageUse>> written = new LinkedHashMap<>();
        Set<String> kept = new HashSet<>();
        for (int i = 0; i < files.size(); i++) {
            InputFile file = files.get(i);
            for (ImageUse use : surveys.get(i).uses()) {
                folders.resolve(file, use.image())
                        .or(() -> folders.sprites().resolve(file, use.image()))
                        .flatMap(folders::named)
                        .ifPresent(image -> written.computeIfAbsent(image, unused -> new HashSet<>())
                                .add(use.of(image.path())));
            }
            for (String image : surveys.get(i).keptImages()) {
                folders.resolve(files.get(i), image).ifPresent(kept::add);
            }
        }
        // A file that merely names one, as a sheet's description does, would have it copied.
        unshipped.forEach(file -> kept.remove(file.path()));
        Pictures pictures = new Pictures(budget, webp, earlier, now);
        List<InputFile> images = List.copyOf(written.keySet());
        List<Optional<AssetMemory.Measure>> measures = run.workers().map("images measured", images, pictures::measure);
        Set<ImageUse> uses = new HashSet<>();
        Set<String> turned = new HashSet<>();
        for (int i = 0; i < images.size(); i++) {
            Optional<AssetMemory.Measure> measure = measures.get(i);
            for (ImageUse use : written.getOrDefault(images.get(i), Set.of())) {
                uses.add(measure.map(known -> use.on(known.size())).orElse(use));
            }
            if (measure.filter(AssetMemory.Measure::isTurned).isPresent()) {
                turned.add(images.get(i).path());
            }
        }
        Library library = new Library(folders, pictures, uses, turned, kept, settings, spriteNames, unshipped);
        List<InputFile> toBake = Stream.concat(
                        folders.files().stream().filter(file -> !unshipped.contains(file) || written.containsKey(file)),
                        folders.sprites().files().stream().filter(written::containsKey))
                .toList();
        return run.workers().map("assets baked", toBake, file -> bake(file, library, output));
    }

    public void saveMemory() throws IOException {
        run.cache().saveWork(now::write, false);
    }

    private AssetMemory.Survey survey(InputFile file) throws IOException {
        Digest key = file.digest().with(Digest.of(Names.lastPart(file.path()).replaceFirst("^[^.]*", "")));
        AssetMemory.Survey survey = now.surveys.getOrDefault(key, earlier.surveys.get(key));
        for (int kind = 0; survey == null; kind++) {
            try {
                if (kinds.get(kind).takes(file)) {
                    AssetKind.Needs needs = kinds.get(kind).needs(file);
                    survey = new AssetMemory.Survey(kind, needs.uses(), needs.keptImages());
                }
            } catch (FormatException | OutOfMemoryError reportedWhenBaked) {
                survey = new AssetMemory.Survey(kind, List.of(), List.of());
            }
        }
        now.surveys.put(key, survey);
        return survey;
    }

    private Done bake(InputFile file, Library library, Path folder) throws IOException {
        Digest key = file.digest().with(options.key()).with(Digest.of(file.shownAs()));
        AssetMemory.Result result = earlier.results.get(file.path());
        Map<String, Output> outputs = new LinkedHashMap<>();
        Findings.Builder findings = new Findings.Builder();
        boolean wasBaked = result == null || !result.key().equals(key) || !stillHolds(result, library, folder);
        if (result == null || wasBaked) {
            AssetWork work = new AssetWork(file, options, library, staging);
            try {
                kinds.get(survey(file).kind()).bake(work);
            } catch (FormatException e) {
                work.fail(file, e);
            } catch (OutOfMemoryError e) {
                work.fail(file, new FormatException(Limits.heapExhausted("baking it"), e));
            }
            Map<String, Digest> digests = new LinkedHashMap<>();
            work.outputs.forEach((name, staged) -> {
                outputs.put(name, new Output(PathNames.resolve(folder, name), staged));
                digests.put(name, staged.digest());
            });
            work.faults.forEach(fault -> findings.problem(fault.kind(), fault.place(), fault.detail()));
            result = new AssetMemory.Result(key, List.copyOf(work.answers), digests, work.warnings);
        } else {
            result.outputs()
                    .forEach((name, digest) -> outputs.put(name, Output.kept(PathNames.resolve(folder, name), digest)));
        }
        now.results.put(file.path(), result);
        result.warnings().forEach(findings::warnOf);
        List<String> spriteImages = result.answers().stream()
                .filter(asked -> asked.question() == Question.IMAGE_SIZE)
                .map(AssetMemory.Answer::subject)
                .filter(name -> library.folders.sprites().named(name).isPresent())
                .toList();
        return new Done(file, outputs, wasBaked, findings.build(), spriteImages);
    }

    private boolean stillHolds(AssetMemory.Result result, Library library, Path folder) throws IOException {
        for (Map.Entry<String, Digest> output : result.outputs().entrySet()) {
            Fingerprint present = run.cache().intactOutputs().get(PathNames.resolve(folder, output.getKey()));
            if (present == null || !present.digest().equals(output.getValue())) {
                return false;
            }
        }
        for (AssetMemory.Answer asked : result.answers()) {
            if (!library.answer(asked.question(), asked.subject()).equals(asked.answer())) {
                return false;
            }
        }
        return true;
    }
}
