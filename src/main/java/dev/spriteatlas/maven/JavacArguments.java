package dev.spriteatlas.maven;

import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Turns the parameters of Maven's compiler plugin into javac's arguments, as that plugin does. */
final class JavacArguments {
    private JavacArguments() {}

    static List<String> of(PlannedGoal compile) {
        List<String> arguments = new ArrayList<>();
        List<String> withValues =
                compile.text("release").isPresent() ? List.of("release") : List.of("source", "target");
        for (String option : withValues) {
            compile.text(option).ifPresent(value -> arguments.addAll(List.of("--" + option, value)));
        }
        compile.text("encoding").ifPresent(encoding -> arguments.addAll(List.of("-encoding", encoding)));
        compile.text("proc").ifPresent(proc -> arguments.add("-proc:" + proc));
        if (compile.isSet("debug")) {
            arguments.add(compile.text("debuglevel").map(level -> "-g:" + level).orElse("-g"));
        }
        if (compile.isSet("parameters")) {
            arguments.add("-parameters");
        }
        if (compile.isSet("enablePreview")) {
            arguments.add("--enable-preview");
        }
        if (compile.isSet("failOnWarning")) {
            arguments.add("-Werror");
        }
        if (!compile.isSet("showWarnings") && !compile.isSet("failOnWarning")) {
            arguments.add("-nowarn");
        }
        List<String> processors = compile.texts("annotationProcessors");
        if (!processors.isEmpty()) {
            arguments.addAll(List.of("-processor", String.join(",", processors)));
        }
        compile.elements("compilerArguments").forEach(entry -> arguments.addAll(ofMapEntry(compile, entry)));
        compile.text("compilerArgument").ifPresent(arguments::add);
        arguments.addAll(compile.texts("compilerArgs"));
        return arguments;
    }

    /**
     * The options of Maven's JVM that let plugins such as Error Prone into the compiler's packages, as javac's arguments.
     * The others stay behind: a second JVM could not share a debugger's port, and needs no heap of Maven's size.
     */
    static List<String> inheritedFrom(List<String> mavenJvmOptions) {
        return mavenJvmOptions.stream()
                .filter(option -> option.startsWith("--add-exports=") || option.startsWith("--add-opens="))
                .map(option -> "-J" + option)
                .toList();
    }

    /** The old form, in which an element's name is the option. */
    private static List<String> ofMapEntry(PlannedGoal compile, Xpp3Dom entry) {
        String option = "-" + entry.getName();
        return compile.valueOf(entry)
                .map(value -> option.startsWith("-A") ? List.of(option + "=" + value) : List.of(option, value))
                .orElse(List.of(option));
    }
}
