package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.ImageUse;
import dev.spriteatlas.format.tiled.Changes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A map, tileset or template stays an ordinary Tiled file, which now refers to the baked images. */
public final class TiledKind implements AssetKind {
    /** Follows a map's name in that of the form that the generated reader loads. */
    public static final String BAKED = ".baked";

    @Override
    public boolean takes(InputFile file) throws IOException {
        return TiledFile.isOne(file.file(), file.path());
    }

    @Override
    public List<ImageUse> imageUses(InputFile file) throws FormatException {
        Element root = TiledFile.of(file.file(), file.path()).read();
        List<ImageUse> uses = new ArrayList<>();
        for (String holder : List.of("tileset", "tile", "imagelayer")) {
            for (Element element : root.all(holder)) {
                Optional<Element> image = Tileset.imageOf(element);
                if (image.isPresent()) {
                    uses.add(Picture.use(image.get(), holder.equals("tileset") ? element : null));
                }
            }
        }
        return uses;
    }

    @Override
    public void bake(AssetWork work) throws IOException, FormatException {
        InputFile file = work.file();
        TiledFile tiled = TiledFile.of(file.file(), file.path());
        Element root = tiled.read();
        Changes changes = new Changes();
        if (root.name().equals("tileset")) {
            new Tileset(work, file, root, changes);
        } else {
            CheckedMap map = new CheckedMap(work, file, root, changes);
            if (root.name().equals("map")
                    && work.options().get(AssetOptions.RUNTIME_PACKAGE).isPresent()
                    && !work.hasFailed()) {
                work.write(file.path() + BAKED, new BakedMap(work, map).lines()::writeTo);
            }
        }

        work.write(file.path(), out -> tiled.rewrite(changes, out));
    }
}
