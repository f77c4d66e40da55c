package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.kinds.SoundKind;
import dev.spriteatlas.assets.work.AssetKind;
import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.format.source.SourceTypes;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.format.tiled.Layout;
import dev.spriteatlas.format.tiled.TiledFile;
import dev.spriteatlas.options.AssetOptions;
import dev.spriteatlas.store.input.InputFile;
import dev.spriteatlas.support.diagnostics.FileErrors;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A map is written in the form that the game's loader takes. A tileset or template stays what it is, and refers to the baked images. */
public final class TiledKind implements AssetKind {
    /** Follows a map's name in that of the form that the generated reader loads. */
    public static final String BAKED = ".baked";

    /** Refuses a misspelt engine. The reason follows the name of the option. */
    public static void checkFormats(List<String> formats, Predicate<String> mayBeOfAnExporter) throws FormatException {
        Loader.checkFormats(formats, mayBeOfAnExporter);
    }

    @Override
    public boolean takes(InputFile file) throws IOException {
        return TiledFile.isOne(file.file(), file.path());
    }

    @Override
    public Needs needs(InputFile file) throws FormatException {
        Element root = TiledFile.of(file.file(), file.path()).read();
        // In JSON, only the project says whether a member of a class is a file.
        List<Element> members = root.all("property").stream()
                .filter(property -> property.has("propertytype"))
                .flatMap(property -> property.all("property").stream())
                .toList();
        Stream<Element> files = Stream.concat(root.all("property").stream(), root.all("item").stream())
                .filter(property -> property.propertyType().equals("file"));
        return new Needs(
                ImageUses.in(root),
                Stream.concat(files, members.stream())
                        .map(property -> property.text("value"))
                        .filter(path -> SourceTypes.byExtension(path).isPresent())
                        .distinct()
                        .toList());
    }

    @Override
    public void bake(AssetWork work) throws IOException {
        InputFile file = work.file();
        List<Element> read = new ArrayList<>();
        List<AssetWork.Fault> damage = work.faultsOf(
                file, () -> read.add(TiledFile.of(file.file(), file.path()).read()));
        // A map that uses a flawed tileset or template reports the flaw again, as a problem.
        work.report(damage, !Names.extension(file.path()).matches("tsx|tsj|tx|tj"));
        for (Element root : read) {
            if (!root.name().equals("map")) {
                work.report(work.faultsOf(file, () -> bakePart(work, root)), false);
            } else if (!isForAutomapping(root)) {
                work.report(work.faultsOf(file, () -> bakeMap(work, root)), true);
            }
        }
    }

    /** Such a map holds rules for the editor, with tiles that lie inside Tiled. */
    private static boolean isForAutomapping(Element map) {
        return map.children("tileset").stream()
                .anyMatch(tileset -> tileset.text("source").matches("(qrc)?:/.*"));
    }

    private static void bakePart(AssetWork work, Element root) throws IOException, FormatException {
        CustomProperties properties = new CustomProperties(work);
        boolean isWhole = true;
        if (root.name().equals("tileset")) {
            Tileset tileset = new Tileset(work, work.file(), root, properties);
            tileset.reportFaults(work);
            isWhole = tileset.isWhole();
        } else {
            new ResolvedMap(work, root, properties);
        }
        if (isWhole) {
            Layout layout = new Layout(
                    isJson(work.file().path()),
                    false,
                    Layout.ALL_COMPRESSIONS,
                    paths(work, Loader.of(work.options()).get(0), properties));
            Element part = root.copy();
            if (Loader.of(work.options()).contains(Loader.LIBGDX)) {
                ForLibGdx.fitPart(part);
            }
            work.write(work.file().path(), out -> layout.write(part, out));
        }
    }

    private static void bakeMap(AssetWork work, Element root) throws IOException, FormatException {
        CustomProperties properties = new CustomProperties(work);
        ResolvedMap map = new ResolvedMap(work, root, properties);
        Map<String, List<Loader>> forms = Loader.of(work.options()).stream()
                .collect(Collectors.groupingBy(
                        loader -> loader.nameOf(work.file().path()), TreeMap::new, Collectors.toList()));
        for (Map.Entry<String, List<Loader>> form :
                work.hasFailed() ? Set.<Map.Entry<String, List<Loader>>>of() : forms.entrySet()) {
            UnaryOperator<String> paths = paths(work, form.getValue().get(0), properties);
            Layout layout = layout(work, isJson(form.getKey()), form.getValue(), map, paths);
            Element fitted = root.copy();
            for (Loader loader : form.getValue()) {
                loader.fit(work, fitted);
            }
            if (form.getValue().containsAll(List.of(Loader.LIBGDX, Loader.FXGL))) {
                work.warn(
                        work.file(),
                        0,
                        "libGDX and FXGL need different files of this name, and it is written for FXGL; bake it for each into its own folder");
            }
            work.write(form.getKey(), out -> layout.write(fitted, out));
            if (work.options().get(AssetOptions.RUNTIME_PACKAGE).isPresent()) {
                work.write(form.getKey() + BAKED, new BakedMap(work, map, paths).lines()::writeTo);
            }
        }
    }

    /** One that all the loaders take. libGDX reads a tileset only in the syntax of its map. */
    private static Layout layout(
            AssetWork work, boolean json, List<Loader> loaders, ResolvedMap map, UnaryOperator<String> paths)
            throws IOException {
        Set<String> compressions = new HashSet<>(Layout.ALL_COMPRESSIONS);
        loaders.forEach(loader -> compressions.retainAll(loader.compressions));
        boolean embeds = loaders.stream().anyMatch(loader -> loader.needsTilesetsEmbedded);
        for (Tileset tileset : map.tilesets.byFirstId.values()) {
            embeds = embeds
                    || (loaders.contains(Loader.LIBGDX) && isJson(tileset.file.path()) != json)
                    || !tileset.sharesItsClasses(work);
        }
        return new Layout(json, embeds, compressions, paths);
    }

    private static boolean isJson(String name) {
        return TiledFile.of(Path.of(""), name).json();
    }

    /** From the asset to others. A map that a property names has the name that it gets for the loader. */
    private static UnaryOperator<String> paths(AssetWork work, Loader loader, CustomProperties properties)
            throws IOException {
        Map<String, String> renamed = new HashMap<>();
        for (InputFile file : properties.namedFiles) {
            renamed.put(file.path(), bakedName(work, file, loader));
        }
        return name -> AssetWork.pathFrom(work.file(), renamed.getOrDefault(name, name));
    }

    /** The name that any asset has after the bake, for a file that refers to it. */
    static String bakedName(AssetWork work, InputFile file, Loader loader) throws IOException {
        String extension = Names.extension(file.path());
        boolean isMap = extension.matches("tmx|tmj")
                || (extension.matches("json|xml")
                        && !loader.nameOf(file.path()).equals(file.path())
                        && work.read(file, Boolean.class, TiledKind::holdsAMap).orElse(false));
        return isMap ? loader.nameOf(file.path()) : SoundKind.bakedName(work, file);
    }

    private static boolean holdsAMap(InputFile file) throws FormatException {
        try {
            return TiledFile.isOne(file.file(), file.path())
                    && TiledFile.of(file.file(), file.path()).read().name().equals("map");
        } catch (IOException e) {
            throw new FormatException(FileErrors.reason(e), e);
        }
    }
}
