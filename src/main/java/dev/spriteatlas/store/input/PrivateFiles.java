package dev.spriteatlas.store.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spriteatlas.support.diagnostics.Words;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.support.names.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which files among the assets must not ship: the working files of editors, and credentials. */
public final class PrivateFiles {
    private static final String OF_PAINTERS =
            "psd psb xcf kra ora ase aseprite pdn pxo pyxel piskel procreate afphoto afdesign sai sai2 cdr sketch fla spine tps";
    private static final String OF_MODELLERS = "blend blend1 blend2 c4d ztl spp";
    private static final String OF_MUSICIANS = "aup aup3 aup3-wal aup3-shm aup4 flp als rpp rpp-bak mmp mmpz sesx";
    private static final String OF_TILED = "tiled-session tiled-project";
    private static final String OF_CREDENTIALS = "jks keystore jceks bks p12 pfx pkcs12 p8 pk8 ppk key kdbx env";
    private static final Set<String> EXTENSIONS =
            Set.of(String.join(" ", OF_PAINTERS, OF_MODELLERS, OF_MUSICIANS, OF_TILED, OF_CREDENTIALS)
                    .split(" "));

    private static final Pattern NAME = Pattern.compile(
            "(?i)id_(rsa|dsa|ecdsa|ed25519)(_sk)?|(keystore|signing)\\.properties|.*\\.xcf\\.(gz|bz2|xz)|e\\p{XDigit}{7}\\.au");

    /** Games use these extensions for data of their own too, so the file's start decides. A PEM file may be a mere certificate. */
    private static final Map<String, Pattern> START_BY_EXTENSION = Map.of(
            "ai", Pattern.compile("%PDF|%!PS"),
            "clip", Pattern.compile("CSFCHUNK"),
            "pem", Pattern.compile("(?s)(?!.*-----BEGIN (CERTIFICATE|(RSA )?PUBLIC KEY))|.*PRIVATE KEY"));

    /** Java's two key stores, PuTTY's keys, and a key in the PEM form, also as a string of a cloud account's JSON file. */
    private static final Pattern KEY = Pattern.compile("^(\u00FE\u00ED\u00FE\u00ED|\u00CE{4}\0\0\0|PuTTY-User-Key-File)"
            + "|PRIVATE KEY( BLOCK)?-----(\\s|\\\\[rn]){1,9}([A-Za-z0-9+/]{20}|[\\w-]{1,20}: )");

    /** Most assets are of these types. Not looking into them for a key makes a bake of thousands of files a fifth faster. */
    private static final Set<String> MEDIA = Set.of("png", "jpg", "jpeg", "gif", "webp", "wav", "ogg", "mp3");

    private static final int MOST_KEY_BYTES = 32 << 10;

    private PrivateFiles() {}

    /** The private files among these, in their order, without those that an include asks for. */
    public static Set<InputFile> among(List<InputFile> files, Selection selection) {
        Set<InputFile> found = new LinkedHashSet<>();
        for (InputFile file : files) {
            try {
                if (isPrivate(file, selection) && !selection.names(file.path())) {
                    found.add(file);
                }
            } catch (IOException unreadable) {
                // Then it cannot ship either, and the job that tries names it.
            }
        }
        return found;
    }

    private static boolean isPrivate(InputFile file, Selection selection) throws IOException {
        Pattern start = START_BY_EXTENSION.get(Names.extension(file.path()));
        if (hasPrivateName(file.path())
                || (start != null && start.matcher(startOf(file)).lookingAt())) {
            return !selection.namesExtensionOf(file.path());
        }
        // An include such as *.json does not ask for these.
        return (Files.isSymbolicLink(file.file())
                        && hasPrivateName(PathNames.fileName(file.file().toRealPath())))
                || (file.stamp().size() <= MOST_KEY_BYTES
                        && !MEDIA.contains(Names.extension(file.path()))
                        && KEY.matcher(startOf(file)).find());
    }

    private static boolean hasPrivateName(String path) {
        return EXTENSIONS.contains(Names.extension(path))
                || NAME.matcher(Names.lastPart(path)).matches();
    }

    private static String startOf(InputFile file) throws IOException {
        return new String(file.readStart(MOST_KEY_BYTES), ISO_8859_1);
    }

    /** For a job's line in the log, after the count of its assets. It is empty if no file was left out. */
    public static String describe(Collection<InputFile> leftOut) {
        return leftOut.isEmpty()
                ? ""
                : ", without " + Words.count(leftOut.size(), "private file") + " ("
                        + Words.printable(
                                Words.some(leftOut.stream().map(InputFile::path).toList())) + ")";
    }
}
