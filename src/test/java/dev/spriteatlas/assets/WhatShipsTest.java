package dev.spriteatlas.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spriteatlas.runtime.AssetBundle;
import dev.spriteatlas.testing.Art;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.Maps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhatShipsTest extends InAssets {
    private static final String KEY =
            "-----BEGIN PRIVATE KEY-----\n" + "A".repeat(64) + "\n-----END PRIVATE KEY-----\n";
    private static final String CERTIFICATE = KEY.replace("PRIVATE KEY", "CERTIFICATE");

    @BeforeEach
    void generateNoReader() {
        settings.clear();
    }

    private Set<String> shipped() throws Exception {
        bake();
        return project.outputs().keySet();
    }

    private List<String> bundled(Map<String, String> typed) throws Exception {
        project.bundle(typed);
        try (AssetBundle bundle = AssetBundle.open(project.base.resolve("target/game.bundle"))) {
            return List.copyOf(bundle.names());
        }
    }

    private void addPrivateFiles() throws IOException {
        for (String name : List.of(
                "release.jks",
                "keys/id_rsa",
                "secrets.env",
                "hero.PSD",
                "game.tiled-session",
                "ship.blend1",
                "hit.aup3",
                "map.xcf.gz",
                "hero.aseprite",
                "upload.p12",
                "server.pem",
                "keystore.properties")) {
            add(name, "private");
        }
        add("deploy", KEY);
        add("chain.pem", CERTIFICATE + KEY);
        add("account.json", "{\"private_key\": \"" + KEY.replace("\n", "\\n") + "\"}");
        add("logo.ai", "%PDF-1.6");
    }

    @Test
    void editorsFilesAndCredentialsAreLeftOutAndCountedInEveryBuild() throws Exception {
        addPrivateFiles();
        settings.put("failOnWarning", "true");

        assertThat(bake().summary()).contains("1 asset, without 16 private files (account.json, ", " and 11 more)");
        assertThat(bake().summary()).startsWith("Up to date").contains("without 16 private files");
        assertThat(shipped()).containsExactly("tiles.png");
        assertThat(bundled(Map.of())).containsExactly("tiles.png");
    }

    @Test
    void aBundleLeavesThemOutWithoutTheAssetsGoal() throws Exception {
        addPrivateFiles();

        assertThat(project.bundle(Map.of()).summary()).contains("without 16 private files");
        assertThat(bundled(Map.of())).containsExactly("tiles.png");
    }

    @Test
    void aGamesOwnFilesWithLikeNamesShip() throws Exception {
        add("troll.ai", "chase the hero");
        add("root.pem", CERTIFICATE);
        add("id_rsa.pub", "public");
        add("sky.env.txt", "blue");
        add("crypto.js", "pem.startsWith('-----BEGIN PRIVATE KEY-----')");

        assertThat(shipped()).hasSize(6);
    }

    @Test
    void anIncludeShipsWhatItNames() throws Exception {
        addPrivateFiles();
        settings.put("includes", "**\n**/*.jks\nkeys/id_rsa\n**/*.json\ndeploy");

        assertThat(shipped()).containsExactlyInAnyOrder("tiles.png", "release.jks", "keys/id_rsa", "deploy");
    }

    @Test
    void aFileThatBecomesAKeyStopsShipping() throws Exception {
        add("config.txt", "volume=3");
        assertThat(shipped()).contains("config.txt");

        add("config.txt", KEY);
        assertThat(shipped()).containsExactly("tiles.png");

        add("config.txt", "volume=4");
        assertThat(shipped()).contains("config.txt");
    }

    @Test
    void anEditorsFileThatAMapUsesIsBakedAndNotCopied() throws Exception {
        Files.move(asset("tiles.png"), asset("ground.psd"));
        add("a.tsx", "<tileset " + Maps.TILESET.replace("tiles.png", "ground.psd") + "</tileset>");

        assertThat(bake().summary()).doesNotContain("private");
        assertThat(shipped()).containsExactlyInAnyOrder("a.tsx", "ground.png");
        assertThat(bundled(Map.of())).containsExactly("a.tsx", "ground.png");
    }

    @Test
    void aLinkOutOfTheProjectStopsTheBuildUnlessAPatternNamesIt() throws Exception {
        Folders.write(elsewhere.resolve("home/diary.txt"), new byte[1]);
        Files.createSymbolicLink(asset("music"), elsewhere.resolve("home"));
        Files.createSymbolicLink(asset("notes.txt"), elsewhere.resolve("home/diary.txt"));

        assertThat(failure()).contains("2 links lead out of the project", "music ", "notes.txt ");
        assertThatThrownBy(() -> project.bundle(Map.of())).hasMessageContaining("2 links lead out of the project");
        settings.put("includes", "**/*.txt");
        assertThat(failure()).contains("2 links lead out of the project");

        settings.put("includes", "*.png");
        assertThat(shipped()).containsExactly("tiles.png");

        settings.putAll(Map.of("includes", "**\nmusic", "excludes", "notes.txt"));
        assertThat(shipped()).containsExactlyInAnyOrder("tiles.png", "music/diary.txt");
    }

    @Test
    void aLinkWithinTheProjectIsFollowedUnlessItLeadsToCredentials() throws Exception {
        Folders.write(project.base.resolve("sounds/hit.txt"), new byte[1]);
        Folders.write(project.base.resolve(".env"), new byte[1]);
        Files.createSymbolicLink(asset("sounds"), project.base.resolve("sounds"));
        Files.createSymbolicLink(asset("config.txt"), project.base.resolve(".env"));

        assertThat(shipped()).containsExactlyInAnyOrder("tiles.png", "sounds/hit.txt");
    }

    @Test
    void includesThatLeaveNoAssetAreAnError() throws Exception {
        settings.put("includes", "**/*.jpg");

        assertThat(failure()).contains("1 goal has no file left", "<includes>   leaves no asset in");

        add("hero.psd", "private");
        settings.put("includes", "h*");
        assertThat(failure()).contains("without 1 private file (hero.psd)");
    }

    @Test
    void aBakedTilesetHasNoEditorSettings() throws Exception {
        add(
                "a.tsx",
                "<tileset "
                        + Maps.TILESET.replaceFirst(
                                ">", "><editorsettings><export target='/home/me/a.lua'/></editorsettings>")
                        + "</tileset>");
        add("b.tsj", """
            {"editorsettings": {"export": {"target": "/home/me/b.lua"}}, "type": "tileset", "name": "b", "columns": 0,
             "tilewidth": 12, "tileheight": 8, "tilecount": 1, "tiles": [{"id": 0, "image": "one.bmp"}]}""");
        add("one.bmp", Art.png(TILES));
        bake();

        assertThat(project.output("a.tsx"))
                .doesNotContain("editorsettings", "home")
                .contains("<image source=\"tiles.png\"", "spacing=");
        assertThat(project.output("b.tsj"))
                .doesNotContain("editorsettings", "home")
                .contains("\"image\":\"one.png\"");
    }

    @Test
    void keysAreKnownInEveryFormAndCopiesOfPrivateFilesByTheirNames() throws Exception {
        for (String type : List.of("PKCS12", "JKS", "JCEKS")) {
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            store.store(bytes, "password".toCharArray());
            add("upload-" + type, bytes.toByteArray());
        }
        for (String algorithm : List.of("RSA", "EC", "Ed25519")) {
            KeyPair pair = KeyPairGenerator.getInstance(algorithm).generateKeyPair();
            add(algorithm + ".der", pair.getPrivate().getEncoded());
            add(algorithm + "-public.der", pair.getPublic().getEncoded());
        }
        add("windows.txt", KEY.getBytes(StandardCharsets.UTF_16));
        for (String name : List.of("release.keystore.old", "secrets.env.local", "hero.psd.1", "ship.blend3")) {
            add(name, "private");
        }

        assertThat(shipped())
                .containsExactlyInAnyOrder("tiles.png", "RSA-public.der", "EC-public.der", "Ed25519-public.der");
    }

    @Test
    void aLinkToAHiddenFolderCountsAsLeadingOut() throws Exception {
        Folders.write(project.base.resolve(".git/config"), new byte[1]);
        Files.createSymbolicLink(asset("g"), project.base.resolve(".git"));

        assertThat(failure()).contains("1 link leads out of the project");
    }

    @Test
    void passwordsOfBuildsStayBehindAndPublicKeysShip() throws Exception {
        add("android/key.properties", "keyAlias=upload");
        add("release.properties", "storePassword=hunter2");
        add("credentials.json", "{\"installed\": {\"client_secret\": \"x\"}}");
        add("secrets.json", "{\"rooms\": [3, 7]}");
        add("server.key", "-----BEGIN PUBLIC KEY-----\nMFkw");
        add("sky.env", new byte[] {(byte) 0x86, 0x16, (byte) 0x87, (byte) 0x96, 0});

        assertThat(shipped()).containsExactlyInAnyOrder("tiles.png", "secrets.json", "server.key", "sky.env");
    }

    @ParameterizedTest
    @ValueSource(strings = {"**/*.{wav,mp3}", "old;wip", "old wip", ".wav"})
    void anExcludeInTheMannerOfAnotherToolIsAnError(String pattern) throws Exception {
        add("wip/jump.wav", "unfinished");
        settings.put("excludes", pattern);

        assertThat(failure()).contains("1 pattern matches nothing", "wip/jump.wav");
    }
}
