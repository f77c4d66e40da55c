package dev.spriteatlas.pack.source;

import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.names.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Finds a description's images. It looks only among the scanned files, so no description can reach outside the folder. */
public final class Neighbours {
    private final List<InputFile> files;
    private final Map<String, InputFile> byPath = new HashMap<>();
    private final Map<String, InputFile> imagesByStem = new HashMap<>();

    public Neighbours(List<InputFile> files) {
        this.files = files;
    }

    /** Not before it is needed, since most folders have no description. */
    private void index() {
        if (byPath.isEmpty()) {
            for (InputFile file : files) {
                byPath.put(file.path(), file);
                byPath.putIfAbsent(file.path().toLowerCase(Locale.ROOT), file);
                String stem = Names.withoutExtension(file.path());
                if (Names.extension(file.path()).equals("png")) {
                    imagesByStem.put(stem, file);
                } else if (List.of("webp", "jpg", "jpeg").contains(Names.extension(file.path()))) {
                    imagesByStem.putIfAbsent(stem, file);
                }
                Optional.ofNullable(imagesByStem.get(stem))
                        .ifPresent(image -> imagesByStem.putIfAbsent(stem.toLowerCase(Locale.ROOT), image));
            }
        }
    }

    /** The image at a path that lacks its extension, in any case. */
    public Optional<InputFile> withStem(String stem) {
        index();
        return Optional.ofNullable(imagesByStem.getOrDefault(stem, imagesByStem.get(stem.toLowerCase(Locale.ROOT))));
    }

    /**
     * Descriptions travel: they name their image by a path on the artist's machine, or in another case. So after the name as
     * it is written comes its last part.
     */
    public Optional<InputFile> named(InputFile description, String written) {
        index();
        String folder = Names.folder(description.path());
        String name = Names.normalize(written).replace('\\', '/');
        for (String path : List.of(folder + name, folder + Names.lastPart(name))) {
            InputFile image = byPath.getOrDefault(path, byPath.get(path.toLowerCase(Locale.ROOT)));
            if (image != null) {
                return Optional.of(image);
            }
        }
        return Optional.empty();
    }
}
