package dev.spriteatlas.assets.tiled;

import dev.spriteatlas.assets.work.AssetWork;
import dev.spriteatlas.assets.work.BakedImages;
import dev.spriteatlas.assets.work.TiledProjects;
import dev.spriteatlas.format.tiled.Element;
import dev.spriteatlas.store.input.InputFile;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out the custom properties of one file as Tiled shows them, and follows those that name files. */
final class CustomProperties {
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+:.*");

    private static final Pattern ABSOLUTE = Pattern.compile("([/\\\\]|[A-Za-z]:).*");

    private final AssetWork work;
    private final Map<String, List<Element>> defaults = new HashMap<>();
    private final Map<String, List<AssetWork.Fault>> faultsOfDefaults = new HashMap<>();

    /** The files that properties have named. */
    final Set<InputFile> namedFiles = new LinkedHashSet<>();

    CustomProperties(AssetWork work) {
        this.work = work;
    }

    /** Completes the properties that an element has of its own. Its paths start at the given file. */
    void complete(Element owner, InputFile from) throws IOException {
        for (Element property : owner.properties()) {
            complete(property, from, "", property.line(), new ArrayDeque<>());
        }
    }

    /**
     * Gives an element the defaults of its class and then the inherited properties, where it has none of that name. A property is
     * replaced whole, also if it is a list or has a class.
     */
    void inherit(Element owner, String use, List<Element> inherited) throws IOException {
        List<Element> ofClass = owner.type().isEmpty() ? List.of() : defaultsOf(owner.type(), use, owner.line());
        if (!ofClass.isEmpty() || !inherited.isEmpty()) {
            Map<String, Element> all = new TreeMap<>();
            Stream.of(ofClass, inherited, owner.properties())
                    .flatMap(List::stream)
                    .forEach(property -> all.put(property.text("name"), property));
            owner.setProperties(all.values());
            for (Element member : ofClass) {
                if (member.equals(all.get(member.text("name")))) {
                    work.report(
                            faultsOfDefaults.getOrDefault(
                                    use + " " + owner.type() + " " + member.text("name"), List.of()),
                            true);
                }
            }
        }
    }

    /** A default that names a private file is a fault only where nothing takes its place. */
    private List<Element> defaultsOf(String name, String use, int line) throws IOException {
        List<Element> members = defaults.get(use + " " + name);
        if (members == null) {
            members = new ArrayList<>();
            Optional<TiledProjects.Found> found = work.propertyClass(name, use);
            for (Element declared : found.map(type -> type.type().members()).orElse(List.of())) {
                Element member = declared.copy();
                members.add(member);
                faultsOfDefaults.put(
                        use + " " + name + " " + member.text("name"),
                        work.faultsOf(
                                work.file(),
                                () -> complete(
                                        member,
                                        work.file(),
                                        found.orElseThrow().folder(),
                                        line,
                                        new ArrayDeque<>(List.of(name)))));
            }
            defaults.put(use + " " + name, members);
        }
        return members;
    }

    /** {@code within} has the classes whose defaults lead here, since a class may hold itself. */
    private void complete(Element property, InputFile from, String folder, int line, Deque<String> within)
            throws IOException {
        switch (property.propertyType()) {
            case "file" -> follow(property, from, folder, line);
            case "class" -> completeMembers(property, from, folder, line, within);
            default -> {
                for (Element item : property.children("item")) {
                    complete(item, from, folder, line, within);
                }
            }
        }
    }

    private void completeMembers(Element property, InputFile from, String folder, int line, Deque<String> within)
            throws IOException {
        String name = property.text("propertytype");
        Optional<TiledProjects.Found> found = name.isEmpty() ? Optional.empty() : work.propertyClass(name, "property");
        List<Element> own = property.properties();
        Map<String, Element> members = new TreeMap<>();
        own.forEach(member -> members.put(member.text("name"), member));
        for (Element declared : found.map(type -> type.type().members()).orElse(List.of())) {
            Element given = members.get(declared.text("name"));
            if (given != null && isCompound(given) == isCompound(declared)) {
                // JSON does not say of which type a member is.
                given.set("type", declared.text("type")).set("propertytype", declared.text("propertytype"));
            } else if (given == null && !within.contains(name) && !name.equals(declared.text("propertytype"))) {
                Element member = declared.copy();
                members.put(member.text("name"), member);
                within.push(name);
                complete(member, work.file(), found.orElseThrow().folder(), line, within);
                within.pop();
            }
        }
        for (Element member : own) {
            complete(member, from, folder, line, within);
        }
        property.setProperties(members.values());
    }

    private static boolean isCompound(Element property) {
        return property.propertyType().matches("class|list");
    }

    /** An address stays as it is. A path starts at the baked file, also if it leads to a folder or to no asset. */
    private void follow(Element property, InputFile from, String folder, int line) throws IOException {
        String written = folder + property.text("value");
        if (!property.has("value") || URL.matcher(property.text("value")).matches()) {
            return;
        }
        Optional<InputFile> file = work.find(from, written);
        if (file.isEmpty()
                && !ABSOLUTE.matcher(property.text("value")).matches()
                && !(from.equals(work.file()) && folder.isEmpty())) {
            property.refer("value", work.nameOf(from, written));
        }
        if (file.isEmpty() && work.hasFolder(from, written)) {
            return;
        }
        if (file.isEmpty()) {
            // A game may get the file by other means. But one in another letter case would be found on Windows, and not
            // in a jar.
            work.report(
                    work.faultsOf(
                            from,
                            () -> work.require(
                                    from,
                                    line,
                                    "property \"" + property.text("name") + "\" names a file, but",
                                    written)),
                    work.hasInAnotherCase(from, written));
            return;
        }
        List<BakedImages.Baked> baked = work.bakedImages(file.get());
        Optional<String> name = baked.isEmpty()
                ? Optional.of(file.get().path())
                : baked.stream()
                        .filter(each -> !each.use().isCut())
                        .max(Comparator.comparing(BakedImages.Baked::isCopy))
                        .map(BakedImages.Baked::name);
        if (name.isEmpty() || (baked.isEmpty() && !work.ships(file.get()))) {
            work.failReference(
                    from,
                    line,
                    "the property \"" + property.text("name") + "\" names \"" + written + "\", which "
                            + (baked.isEmpty()
                                    ? "is private and does not ship"
                                    : "ships only cut into tiles; name a copy of that image"));
        }
        property.refer("value", name.orElse(file.get().path()));
        namedFiles.add(file.get());
    }
}
