#pragma once

namespace gridwright {

/// Loads lib/gridwright/NAME beside the program's folder, and calls its `gridwrightModule`. Null if the module, or a
/// library that it needs, is missing. A module is never unloaded.
const void* loadModule(const char* name);

/// The functions of a module, which is loaded on first use. `Interface::moduleName` names it.
template <typename Interface>
const Interface* moduleOf()
{
    static const auto* const functions = static_cast<const Interface*>(loadModule(Interface::moduleName));
    return functions;
}

} // namespace gridwright
