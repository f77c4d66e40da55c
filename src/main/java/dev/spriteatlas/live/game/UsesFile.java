package dev.spriteatlas.live.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spriteatlas.assets.tiled.TiledKind;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.job.GameFiles;
import dev.spriteatlas.support.files.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The file in which a game's reader lists what it reads and what it follows, in lines such as {@code follows sfx/coin.wav}. */
record UsesFile(Path file, Game game) {
    String jvmOption() {
        return "-Datlas.usesFile=" + file.toAbsolutePath();
    }

    /** Those of a job's changed files that the game may hold, and will not load again. */
    List<Path> staleAmong(Collection<Path> changed, GameFiles baked) throws IOException {
        Set<String> uses = Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().collect(Collectors.toSet())
                : Set.of();
        // Such a game has no use for the maps and tilesets that are written for engines.
        boolean readsBakedMaps = uses.stream().anyMatch(use -> use.endsWith(TiledKind.BAKED));
        List<Path> stale = new ArrayList<>();
        for (Path each : changed) {
            List<String> names = namesOf(each, baked.folder());
            String path = each.toString();
            boolean mayBeHeld = (baked.readerOnly() || path.endsWith(TiledKind.BAKED))
                    ? names.stream().anyMatch(name -> uses.contains("reads " + name))
                    : !(readsBakedMaps && TiledFile.isOne(each, path));
            if (mayBeHeld && names.stream().noneMatch(name -> uses.contains("follows " + name))) {
                stale.add(each);
            }
        }
        return stale;
    }

    /** The names by which the game can open a file. */
    private List<String> namesOf(Path asset, Path outputFolder) throws IOException {
        List<Path> roots = new ArrayList<>(game.classPath());
        roots.addAll(List.of(outputFolder, game.workingDirectory()));
        List<String> names =
                new ArrayList<>(List.of(asset.toString(), asset.toRealPath().toString()));
        roots.stream().filter(asset::startsWith).forEach(root -> names.add(PathNames.relative(root, asset)));
        return names;
    }
}
