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
    private static final String OF_MODELLERS = "blend c4d ztl spp";
    private static final String OF_MUSICIANS = "aup aup3 aup3-wal aup3-shm aup4 flp als rpp rpp-bak mmp mmpz sesx";
    private static final String OF_OTHER_TOOLS = "tiled-session tiled-project hiero";
    private static final String OF_CREDENTIALS =
            "jks keystore jceks bks p12 pfx pkcs12 pk8 ppk key kdbx env mobileprovision";
    private static final Set<String> EXTENSIONS =
            Set.of(String.join(" ", OF_PAINTERS, OF_MODELLERS, OF_MUSICIANS, OF_OTHER_TOOLS, OF_CREDENTIALS)
                    .split(" "));

    private static final Pattern NAME = Pattern.compile(
            "(?i)id_(rsa|dsa|ecdsa|ed25519)(_sk)?|(key|keystore|signing|local)\\.properties|export_credentials\\.cfg"
                    + "|.*\\.blend\\d+|e\\p{XDigit}{7}\\.au");

    /** What follows the extension in a copy of a file, as in {@code release.jks.old} and {@code secrets.env.local}. */
    private static final Pattern COPY_ENDING =
            Pattern.compile("(?i)(\\.(\\d+|old|backup|gz|bz2|xz|local|dev|development|staging|prod|production))+$");

    /** Games use these extensions for data of their own too, so the file's start decides. A PEM file may be a mere certificate. */
    private static final Map<String, Pattern> START_BY_EXTENSION = Map.of(
            "ai", Pattern.compile("%PDF|%!PS"),
            "clip", Pattern.compile("CSFCHUNK"),
            "pem", Pattern.compile("(?s)(?!.*-----BEGIN (CERTIFICATE|(RSA )?PUBLIC KEY))|.*PRIVATE KEY"));

    /** What a file with a private name may hold instead: a public key, or an environment map of Babylon.js. */
    private static final Pattern HARMLESS_START = Pattern.compile("-----BEGIN (RSA )?PUBLIC KEY|\\x86\\x16\\x87\\x96");

    /** The key stores JKS, JCEKS and PKCS #12, a private key in DER, and one of PuTTY. */
    private static final Pattern KEY_START = Pattern.compile(
            "(?s)\\xFE\\xED\\xFE\\xED|\\xCE{4}\\x00{3}|PuTTY-User-Key-File"
                    + "|\\x30.{1,3}\\x02\\x01(\\x03\\x30.{1,3}\\x06\\x09\\x2A\\x86\\x48|\\x00\\x30.\\x06|\\x00\\x02[\\x81\\x82]|\\x01\\x04[\\x20\\x30\\x42])");

    /** A private key in PEM, also as a JSON string; the password of an Android key store; or the secret of a cloud account. */
    private static final Pattern KEY_TEXT = Pattern.compile(
            "PRIVATE KEY( BLOCK)?-----(\\s|\\\\[rn]){1,9}([A-Za-z0-9+/]{20}|[\\w-]{1,20}: )|storePassword ?=|\"client_secret\"|aws_secret_access_key");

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
        if ((hasPrivateName(file.path()) && !isHarmless(startOf(file)))
                || (start != null && start.matcher(startOf(file)).lookingAt())) {
            return !selection.namesExtensionOf(file.path());
        }
        // An include such as *.json does not ask for these.
        return (Files.isSymbolicLink(file.file())
                        && hasPrivateName(PathNames.fileName(file.file().toRealPath())))
                || (file.stamp().size() <= MOST_KEY_BYTES
                        && !MEDIA.contains(Names.extension(file.path()))
                        && holdsAKey(startOf(file)));
    }

    private static boolean isHarmless(String content) {
        return HARMLESS_START.matcher(content).lookingAt() && !holdsAKey(content);
    }

    /** Without its zeros, text in UTF-16 reads as any other. */
    private static boolean holdsAKey(String content) {
        return KEY_START.matcher(content).lookingAt()
                || KEY_TEXT.matcher(content.replace("\0", "")).find();
    }

    private static boolean hasPrivateName(String path) {
        String name = COPY_ENDING.matcher(Names.lastPart(path)).replaceFirst("");
        return EXTENSIONS.contains(Names.extension(name)) || NAME.matcher(name).matches();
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
