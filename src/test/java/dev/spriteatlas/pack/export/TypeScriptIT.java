package dev.spriteatlas.pack.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.spriteatlas.support.files.PathNames;
import dev.spriteatlas.testing.Browser;
import dev.spriteatlas.testing.Folders;
import dev.spriteatlas.testing.InProject;
import dev.spriteatlas.testing.Lettered;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** It needs no browser, but the compiler lies among the browser tests' packages. */
@Tag("browser")
class TypeScriptIT extends InProject {
    private static final List<String> NAMES = List.of(
            "a-b",
            "a_b",
            "A B",
            "1",
            "class",
            "constructor",
            "it's \"so\"",
            "${x}`",
            "<!--",
            "\u65E5\uD83D\uDE00",
            "ui",
            "ui/ui/ok",
            "UI!/ok",
            "walk_0",
            "walk_1");

    /** The compiler proves that the constants, the union and the engine's keys are the same strings. */
    private static String check(String file, String object, String type, Set<String> keys) {
        return """
                import { %2$s, type %3$s } from './%1$s.ts';
                export const same%2$s: [Same<Values<typeof %2$s>, %3$s>, Same<%4$s[number], %3$s>] = [true, true];
                """.formatted(file, object, type, new Gson().toJson(keys));
    }

    @Test
    void aStrictCompilerFindsTheKeysOfTheExportsForAnyNamesAndForNone() throws Exception {
        Set<String> paths = Set.of("__proto__", "a\u2028b.txt", "a/__proto__/b");
        for (String path : paths) {
            Folders.write(PathNames.resolve(project.base.resolve("src/main/assets"), path), new byte[1]);
        }
        project.addAll(NAMES.stream().map(name -> name + ".png").toArray(String[]::new))
                .add("text/ui.ttf", Lettered.dejaVuSans())
                .add("atlas.properties", "text/ui.ttf/fontSizes=12\ntext/ui.ttf/characters=\"a\"")
                .set("formats=pixi,typescript scales=2,1")
                .bake();
        Files.createDirectories(project.base.resolve("none"));
        project.execution("none")
                .set("name=none sourceDirectory=none failIfEmpty=false formats=typescript")
                .bake();
        project.assets(Map.of("formats", "typescript"));
        JsonObject sheet =
                JsonParser.parseString(project.output("atlas.pixi.json")).getAsJsonObject();
        assertThat(sheet.getAsJsonObject("frames").keySet()).containsAll(NAMES);
        assertThat(project.output("text/ui-12@2x.pixi.fnt")).contains("face=\"text/ui-12\"");
        Path game = Files.writeString(
                project.folders().typeScriptSource("game"),
                """
                import type * as None from './none.ts';
                type Same<A, B> = [A, B] extends [B, A] ? true : false;
                type Values<T> = T extends string ? T : { [K in keyof T]: Values<T[K]> }[keyof T];
                export const none: Same<None.SpriteName | None.AnimationName | None.FontName, never> = true;
                """
                        + check(
                                "atlas",
                                "Sprites",
                                "SpriteName",
                                sheet.getAsJsonObject("frames").keySet())
                        + check(
                                "atlas",
                                "Animations",
                                "AnimationName",
                                sheet.getAsJsonObject("animations").keySet())
                        + check("atlas", "Fonts", "FontName", Set.of("text/ui-12"))
                        + check("assets", "AssetPaths", "AssetPath", paths));
        Path config = Files.writeString(game.resolveSibling("tsconfig.json"), """
                { "compilerOptions": { "strict": true, "erasableSyntaxOnly": true, "isolatedModules": true, "verbatimModuleSyntax": true,
                  "module": "preserve", "allowImportingTsExtensions": true, "noEmit": true, "types": [] } }
                """);

        assertThat(Browser.node("node_modules/typescript/bin/tsc", "-p", config.toString()))
                .isBlank();
    }
}
