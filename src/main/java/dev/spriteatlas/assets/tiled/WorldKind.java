package dev.spriteatlas.assets.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.tiled.World;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.files.Texts;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A world of Tiled is made to name its maps as they are baked. With several loaders, it names those of the first. */
public final class WorldKind implements AssetKind {
    private static final int MOST_BYTES = 16 << 20;

    @Override
    public boolean takes(InputFile file) throws IOException {
        return Names.extension(file.path()).equals("world") && World.isOne(Texts.skim(file.readStart(MOST_BYTES)));
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        InputFile file = work.file();
        World world = new World(Texts.decode(file.readAll(MOST_BYTES)));
        for (World.Listed listed : world.maps()) {
            Optional<InputFile> map = work.find(file, listed.fileName());
            if (map.isEmpty()) {
                work.require(file, listed.line(), "map", listed.fileName());
            } else {
                listed.rename(
                        reference(work, map.get(), Loader.of(work.options()).get(0)));
            }
        }
        for (World.Rule pattern : world.patterns()) {
            bakePattern(work, pattern);
        }
        work.write(file.path(), out -> out.write(world.toText().getBytes(UTF_8)));
    }

    /** A pattern stays only if it matches each of its maps once after the bake too. */
    private static void bakePattern(AssetWork work, World.Rule pattern) throws IOException {
        List<Loader> loaders = Loader.of(work.options());
        Map<String, String> maps = new LinkedHashMap<>();
        Set<String> outputs = new HashSet<>();
        for (InputFile neighbour : work.neighbours()) {
            String name = Names.lastPart(neighbour.path());
            if (pattern.matches(name)) {
                maps.put(name, reference(work, neighbour, loaders.get(0)));
                for (Loader loader : loaders) {
                    String output = reference(work, neighbour, loader);
                    outputs.add(output);
                    work.options()
                            .get(AssetOptions.RUNTIME_PACKAGE)
                            .ifPresent(unused -> outputs.add(output + TiledKind.BAKED));
                }
            }
        }
        outputs.removeIf(output -> !pattern.matches(output));
        if (maps.isEmpty()) {
            work.warn(
                    work.file(),
                    pattern.line(),
                    "the pattern matches no map in the world's folder; it must be a regular expression with two groups, for x and y");
        } else if (!outputs.equals(Set.copyOf(maps.values()))) {
            pattern.replaceBy(maps);
        }
    }

    private static String reference(AssetWork work, InputFile map, Loader loader) throws IOException {
        return AssetWork.pathFrom(work.file(), TiledKind.bakedName(work, map, loader));
    }
}
