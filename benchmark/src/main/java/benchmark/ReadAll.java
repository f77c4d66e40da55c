package benchmark;

import benchmark.reader.AssetBundle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;

/** Opens one kind of store and reads the named files from it. Prints the nanoseconds taken and the bytes read. */
public final class ReadAll {
    private ReadAll() {}

    public static void main(String[] arguments) throws IOException {
        Path place = Path.of(arguments[1]);
        List<String> names = Files.readAllLines(Path.of(arguments[2]));
        long started = System.nanoTime();
        long bytes = switch (arguments[0]) {
            case "bundle" -> fromBundle(place, names);
            case "jar" -> fromJar(place, names);
            default -> fromFolder(place, names);
        };
        long nanos = System.nanoTime() - started;
        System.out.println(nanos + " " + bytes);
    }

    private static long fromBundle(Path file, List<String> names) {
        long bytes = 0;
        try (AssetBundle bundle = AssetBundle.open(file)) {
            for (String name : names) {
                bytes += bundle.bytes(name).length;
            }
        }
        return bytes;
    }

    private static long fromJar(Path file, List<String> names) throws IOException {
        long bytes = 0;
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (String name : names) {
                try (InputStream in = jar.getInputStream(jar.getEntry(name))) {
                    bytes += in.readAllBytes().length;
                }
            }
        }
        return bytes;
    }

    private static long fromFolder(Path folder, List<String> names) throws IOException {
        long bytes = 0;
        for (String name : names) {
            bytes += Files.readAllBytes(folder.resolve(name)).length;
        }
        return bytes;
    }
}
