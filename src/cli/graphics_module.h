#pragma once

#include "cli/options/grid_input.h"
#include "core/analysis/jobs/job.h"
#include "core/generator/generate.h"
#include "io/classroom/class_grades.h"

namespace gridwright {

/// A board as a picture shows it.
struct Illustration {
    Puzzle puzzle;
    Highlights highlights;
    const Picture* original = nullptr; ///< That it was read from.
    bool guessedEnds = true;
};

/// All of the command line that needs Qt Gui, whose loading would take longer than most jobs do. Each text that these
/// return is a whole line for fail(), and empty on success.
struct GraphicsModule {
    static constexpr char moduleName[] = "cli_graphics";

    /// As the picture that the destination's name asks for, or with --on-original on the original.
    ExitStatus (*deliverPicture)(const Invocation&, const Destination&, const Report&, Illustration);
    Expected<QByteArray, QString> (*gifOfSearch)(const Invocation&, const Puzzle&);
    QString (*writeFramesOfSearch)(const Invocation&, const Puzzle&);
    QString (*writeFeedback)(const FilePath& folder, const ClassGrades&);
    ExitStatus (*runBooklet)(const Invocation&);
    /// With the shape of --mask, --shape or --text.
    Expected<GenerateOptions, QString> (*shapedOptionsOf)(const Invocation&);
    bool (*isColour)(const QString&);
};

/// What graphicsModule() throws, and the command ends with.
struct MissingGraphicsModule {};

const GraphicsModule& graphicsModule();

} // namespace gridwright
