package dev.spriteatlas.pack.export;

import dev.spriteatlas.api.Exporter;
import dev.spriteatlas.format.engine.BuiltInExporters;
import dev.spriteatlas.options.Implied;
import dev.spriteatlas.options.Values;
import dev.spriteatlas.store.input.FileTree;
import dev.spriteatlas.support.diagnostics.FormatException;
import dev.spriteatlas.support.hash.Digest;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The export formats that there are: those built in, and the services of a class loader. */
public final class ExporterRegistry {
    private final Jars jars;
    private final List<ExportFormat> formats = new ArrayList<>();
    private boolean searched;

    /** It is asked only for an id that is not built in. */
    public interface Jars {
        ClassLoader open() throws IOException;
    }

    public ExporterRegistry(Jars jars) {
        this.jars = jars;
    }

    /** With the services on the plugin's own class path. */
    public ExporterRegistry() {
        this(ExporterRegistry::ownClassPath);
    }

    private static ClassLoader ownClassPath() {
        return Exporter.class.getClassLoader();
    }

    /** In an order that does not depend on that of the ids. A refusal follows the name of the option. */
    synchronized List<ExportFormat> find(List<String> ids) throws FormatException {
        // Most atlases have none, and need not wait for their classes.
        if (ids.isEmpty()) {
            return List.of();
        }
        load(ids);
        for (String id : ids) {
            List<String> offers = formats.stream()
                    .filter(format -> format.id().equals(id))
                    .map(ExportFormat::shownAs)
                    .toList();
            if (!ids().contains(id)) {
                throw Values.unexpected(id, "one of " + String.join(", ", ids()));
            }
            if (offers.size() > 1) {
                throw new FormatException("has " + id + ", which is both " + String.join(" and ", offers));
            }
        }
        return formats.stream().filter(format -> ids.contains(format.id())).toList();
    }

    /** True also if the exporters cannot be loaded, which {@code pack} reports. */
    public synchronized boolean mayHave(String id) {
        try {
            load(List.of(id));
            return ids().contains(id);
        } catch (FormatException e) {
            return true;
        }
    }

    private void load(List<String> wanted) throws FormatException {
        if (formats.isEmpty()) {
            BuiltInExporters.ALL.forEach(exporter -> formats.add(ExportFormat.builtIn(exporter)));
        }
        if (!searched && !ids().containsAll(wanted)) {
            formats.addAll(services());
            searched = true;
        }
    }

    /** TypeScript has no exporter, since it is not written beside the manifest. */
    private List<String> ids() {
        return Stream.concat(formats.stream().map(ExportFormat::id), Stream.of(Implied.TYPESCRIPT))
                .toList();
    }

    private List<ExportFormat> services() throws FormatException {
        List<ExportFormat> found = new ArrayList<>();
        String loading = "an exporter";
        try {
            for (Exporter exporter : ServiceLoader.load(Exporter.class, jars.open())) {
                loading = "the exporter " + exporter.getClass().getName();
                if (!String.valueOf(exporter.id()).matches("[a-z0-9-]+")) {
                    throw new FormatException("cannot use " + loading + ": its id is \"" + exporter.id()
                            + "\"; expected lower-case letters, digits and hyphens");
                }

                found.add(ExportFormat.plugged(exporter, codeOf(exporter)));
                loading = "an exporter";
            }
        } catch (IOException e) {
            throw new FormatException("cannot load an exporter: " + e.getMessage(), e);
        } catch (URISyntaxException | ServiceConfigurationError | RuntimeException | LinkageError e) {
            throw new FormatException(
                    "cannot load " + loading + ": " + e + (e.getCause() == null ? "" : ", from " + e.getCause()), e);
        }
        found.sort(Comparator.comparing(ExportFormat::id));
        return found;
    }

    /** Hashed when it is loaded, since a watcher goes on with those classes whatever happens to the jar. */
    private static String codeOf(Exporter exporter) throws IOException, URISyntaxException {
        List<Path> code = new ArrayList<>();
        // Its libraries too, which cannot be told from the other jars of its class loader.
        if (exporter.getClass().getClassLoader() instanceof URLClassLoader loader) {
            for (URL jar : loader.getURLs()) {
                code.add(Path.of(jar.toURI()));
            }
        } else {
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .filter(entry -> entry.endsWith(".jar"))
                    .forEach(jar -> code.add(Path.of(jar).toAbsolutePath()));
            code.add(Path.of(exporter.getClass()
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        }
        Digest digest = Digest.of("");
        for (Path file : FileTree.of(code, any -> true).paths()) {
            digest = digest.with(Digest.of(Files.readAllBytes(file)));
        }
        return digest.toString();
    }
}
