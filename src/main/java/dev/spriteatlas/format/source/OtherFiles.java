package dev.spriteatlas.format.source;

import dev.spriteatlas.support.names.Names;
import java.util.List;
import java.util.Set;

/** Files that are often found among sprites and cannot be packed. */
public final class OtherFiles {
    private static final Set<String> IMAGE_EXTENSIONS =
            Set.of(("svgz tif tiff xcf kra ora avif heic jxl qoi dds ktx ktx2 exr hdr ico pcx pdn pxo ai"
                            + " eps clip afphoto afdesign")
                    .split(" "));

    private record Signature(int offset, String bytes, String description) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature(0, "II*\0", "an image of type TIFF"),
            new Signature(0, "MM\0*", "an image of type TIFF"),
            new Signature(0, "gimp xcf", "an image of type XCF"),
            new Signature(0, "qoif", "an image of type QOI"),
            new Signature(0, "ASEF", "an Adobe swatch file"),
            new Signature(0, "version https://git-lfs", "a Git LFS pointer (run git lfs pull)"),
            new Signature(4, "ftypavif", "a HEIF or AVIF image"),
            new Signature(4, "ftypheic", "a HEIF or AVIF image"));

    private OtherFiles() {}

    public static boolean isUnsupportedImage(String path) {
        return IMAGE_EXTENSIONS.contains(Names.extension(path));
    }

    /** What a file is, by its first bytes. */
    static String describe(String start) {
        for (Signature signature : SIGNATURES) {
            if (start.startsWith(signature.bytes(), signature.offset())) {
                return "it is " + signature.description();
            }
        }
        return "it does not start like an image";
    }
}
