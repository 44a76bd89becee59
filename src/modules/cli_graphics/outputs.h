#pragma once

#include "cli/graphics_module.h"
#include "render/print_style.h"
#include "render/silhouette.h"

// The functions of the GraphicsModule, and what they share.

namespace gridwright {

ExitStatus deliverPicture(const Invocation& invocation, const Destination& destination, const Report& report,
                          Illustration shown);
Expected<QByteArray, QString> gifOfSearch(const Invocation& invocation, const Puzzle& puzzle);
Expected<QByteArray, QString> gifOfMaking(const Invocation& invocation, const Making& making);
QString writeFramesOfSearch(const Invocation& invocation, const Puzzle& puzzle);
QString writeClassFeedback(const FilePath& folder, const ClassGrades& grades);
ExitStatus runBooklet(const Invocation& invocation);
Expected<GenerateOptions, QString> shapedOptionsOf(const Invocation& invocation, QStringList& notes);
bool isColour(const QString& name);

Expected<Recipe, QString> bookRecipeOf(const Invocation& invocation);
PrintStyle printStyleOf(const Invocation& invocation);
/// Text can be drawn for as long as the returned object exists. No display is needed.
std::shared_ptr<void> loadFonts();

} // namespace gridwright
