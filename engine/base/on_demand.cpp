#include "base/on_demand.h"

#include "base/platform.h"

#include <dlfcn.h>

namespace onnxlens {

Result<const OnDemand*> OnDemand::load()
{
    static const auto loaded = []() -> Result<const OnDemand*> {
        const auto path = platform::ownProgram().parent_path() / "onnxlens-on-demand.so";
        void* module = ::dlopen(path.c_str(), RTLD_LAZY);
        void* entry = module != nullptr ? ::dlsym(module, "onnxlensOnDemand") : nullptr;
        if (entry == nullptr)
            return failure(Message::tr("Cannot start %1: %2").arg(path, ::dlerror()));
        return reinterpret_cast<decltype(&onnxlensOnDemand)>(entry)();
    }();
    return loaded;
}

} // namespace onnxlens
