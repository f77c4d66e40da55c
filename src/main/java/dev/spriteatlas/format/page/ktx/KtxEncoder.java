package dev.spriteatlas.format.page.ktx;

import static java.util.Objects.requireNonNull;

import dev.spriteatlas.graphics.atlas.GpuContainer;
import dev.spriteatlas.graphics.atlas.GpuFormat;
import dev.spriteatlas.graphics.image.Image;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxAstcParams;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;

/** Drives libktx: ASTC is encoded directly, and the other formats are made from one UASTC encoding. */
final class KtxEncoder implements AutoCloseable {
    /** UNORM, not sRGB, so that a texture samples as its PNG page does. */
    private static final int VK_FORMAT_R8G8B8A8_UNORM = 37;

    private static final int ZSTANDARD_LEVEL = 18;
    private static final int DFD_FLAGS_OFFSET = 15;
    private static final int DFD_PREMULTIPLIED = 1;

    private final List<Image> levels;
    private final boolean premultiplied;
    private final int threads;
    private final boolean draft;
    private final List<ktxTexture> created = new ArrayList<>();
    private @Nullable ktxTexture2 uastc;

    KtxEncoder(List<Image> levels, boolean premultiplied, int threads, boolean draft) {
        this.levels = levels;
        this.premultiplied = premultiplied;
        this.threads = threads;
        this.draft = draft;
    }

    byte[] encode(GpuFormat format, GpuContainer container) throws IOException {
        ktxTexture2 encoded = switch (format) {
            case ASTC -> astc();
            case BC7 -> throw new IllegalArgumentException(format + " has an encoder of its own");
            case BC3 -> transcoded(KTX.KTX_TTF_BC3_RGBA);
            case ETC2 -> transcoded(KTX.KTX_TTF_ETC2_RGBA);
            case BASIS -> basis();
        };
        if (format.container(container) == GpuContainer.KTX) {
            return toBytes(asVersion1(base(encoded), format));
        }
        if (premultiplied) {
            MemoryUtil.memPutByte(
                    MemoryUtil.memGetAddress(encoded.address() + ktxTexture2.PDFD) + DFD_FLAGS_OFFSET,
                    (byte) DFD_PREMULTIPLIED);
        }
        return toBytes(base(encoded));
    }

    private ktxTexture2 astc() throws IOException {
        ktxTexture2 texture = uncompressed();
        try (ktxAstcParams params = ktxAstcParams.calloc()) {
            params.structSize(ktxAstcParams.SIZEOF)
                    .threadCount(threads)
                    .blockDimension(KTX.KTX_PACK_ASTC_BLOCK_DIMENSION_4x4)
                    .mode(KTX.KTX_PACK_ASTC_ENCODER_MODE_LDR)
                    .qualityLevel(
                            draft ? KTX.KTX_PACK_ASTC_QUALITY_LEVEL_FASTEST : KTX.KTX_PACK_ASTC_QUALITY_LEVEL_MEDIUM);
            check(KTX.ktxTexture2_CompressAstcEx(texture, params));
        }
        return texture;
    }

    private ktxTexture2 basis() throws IOException {
        ktxTexture2 texture = copyOfUastc();
        check(KTX.ktxTexture2_DeflateZstd(texture, draft ? 1 : ZSTANDARD_LEVEL));
        return texture;
    }

    private ktxTexture2 transcoded(int target) throws IOException {
        ktxTexture2 texture = copyOfUastc();
        check(KTX.ktxTexture2_TranscodeBasis(texture, target, 0));
        return texture;
    }

    private ktxTexture2 copyOfUastc() throws IOException {
        if (uastc == null) {
            uastc = uncompressed();
            try (ktxBasisParams params = ktxBasisParams.calloc()) {
                params.structSize(ktxBasisParams.SIZEOF)
                        .uastc(true)
                        .threadCount(threads)
                        .uastcFlags(draft ? KTX.KTX_PACK_UASTC_LEVEL_FASTEST : KTX.KTX_PACK_UASTC_LEVEL_DEFAULT);
                check(KTX.ktxTexture2_CompressBasisEx(uastc, params));
            }
        }
        PointerBuffer copy = BufferUtils.createPointerBuffer(1);
        check(KTX.ktxTexture2_CreateCopy(uastc, copy));
        return ktxTexture2.create(own(copy).address());
    }

    private ktxTexture2 uncompressed() throws IOException {
        PointerBuffer pointer = BufferUtils.createPointerBuffer(1);
        check(KTX.ktxTexture2_Create(
                describe().vkFormat(VK_FORMAT_R8G8B8A8_UNORM), KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, pointer));
        ktxTexture texture = own(pointer);
        for (int level = 0; level < levels.size(); level++) {
            image(texture, level)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .put(levels.get(level).pixels());
        }
        return ktxTexture2.create(texture.address());
    }

    private ktxTexture asVersion1(ktxTexture encoded, GpuFormat format) throws IOException {
        int glInternalFormat = switch (format) {
            case BC3 -> 0x83F3;
            case ETC2 -> 0x9278;
            case ASTC -> 0x93B0;
            case BC7, BASIS -> throw new IllegalArgumentException("libktx writes no KTX 1 file of " + format);
        };
        PointerBuffer pointer = BufferUtils.createPointerBuffer(1);
        check(KTX.ktxTexture1_Create(
                describe().glInternalformat(glInternalFormat), KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, pointer));
        ktxTexture texture = own(pointer);
        for (int level = 0; level < levels.size(); level++) {
            image(texture, level).put(image(encoded, level));
        }
        return texture;
    }

    private ktxTextureCreateInfo describe() {
        return ktxTextureCreateInfo
                .create()
                .baseWidth(levels.get(0).width())
                .baseHeight(levels.get(0).height())
                .baseDepth(1)
                .numDimensions(2)
                .numLevels(levels.size())
                .numLayers(1)
                .numFaces(1);
    }

    /** The texture's own memory for one level. */
    private static ByteBuffer image(ktxTexture texture, int level) throws IOException {
        PointerBuffer offset = BufferUtils.createPointerBuffer(1);
        check(KTX.ktxTexture_GetImageOffset(texture, level, 0, 0, offset));
        return requireNonNull(KTX.ktxTexture_GetData(texture))
                .slice((int) offset.get(0), (int) KTX.ktxTexture_GetImageSize(texture, level));
    }

    /** The C library's copy stays allocated, since this JVM is about to end. */
    private static byte[] toBytes(ktxTexture texture) throws IOException {
        PointerBuffer address = BufferUtils.createPointerBuffer(1);
        PointerBuffer size = BufferUtils.createPointerBuffer(1);
        check(KTX.ktxTexture_WriteToMemory(texture, address, size));
        byte[] bytes = new byte[(int) size.get(0)];
        MemoryUtil.memByteBuffer(address.get(0), bytes.length).get(bytes);
        return bytes;
    }

    private static ktxTexture base(ktxTexture2 texture) {
        return ktxTexture.create(texture.address());
    }

    private ktxTexture own(PointerBuffer pointer) {
        ktxTexture texture = ktxTexture.create(pointer.get(0));
        created.add(texture);
        return texture;
    }

    private static void check(int status) throws IOException {
        if (status != KTX.KTX_SUCCESS) {
            throw new IOException("libktx: " + KTX.ktxErrorString(status));
        }
    }

    @Override
    public void close() {
        created.forEach(KTX::ktxTexture_Destroy);
    }
}
