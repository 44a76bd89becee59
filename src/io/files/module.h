#pragma once

namespace gridwright {

/// Loads lib/gridwright/NAME from the parent of the program's folder, and returns the result of its `gridwrightModule`
/// function. Returns null if the module, or a library that it needs, is missing. A module is never unloaded.
const void* loadModule(const char* name);

/// Chooses the Qt platform for a module that needs fonts, in a program that has no window and perhaps no display.
void chooseWindowlessPlatform();

/// The functions of a module, which is loaded on first use. `Interface::moduleName` names it.
template <typename Interface>
const Interface* moduleOf()
{
    static const auto* const functions = static_cast<const Interface*>(loadModule(Interface::moduleName));
    return functions;
}

} // namespace gridwright
