#include "benday/assets/internal/assimp_import.hpp"

#include "benday/core/text.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace benday {
namespace {

/// Gives Assimp the model's bytes as they were prepared, and finds its material files.
class AssimpFiles : public Assimp::DefaultIOSystem {
public:
    AssimpFiles(ModelSource& source, AssimpInput& input) : source_(source), input_(input) {}

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string* bytes =
            name == source_.files.front() ? &input_.bytes : material_file(name);
        if (bytes == nullptr) {
            return nullptr;
        }
        // Assimp would misread a first line that has a byte-order mark.
        const std::string_view text = without_byte_order_mark(*bytes);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                          text.size());
    }

    std::string missing; ///< The first file that was not found.
    std::string problem; ///< With one that was.

private:
    const std::string* material_file(const std::filesystem::path& name) {
        const std::filesystem::path written =
            name.lexically_proximate(source_.files.front().parent_path());
        const std::optional<std::filesystem::path> file = source_.find(written.string());
        if (!file) {
            missing = missing.empty() ? written.string() : missing;
            return nullptr;
        }
        try {
            const std::string& bytes =
                opened_.try_emplace(*file, source_.read(*file)).first->second;
            refuse_utf16(bytes, file->string());
            input_.folders.push_back(file->parent_path());
            read_mtl_mappings(without_byte_order_mark(bytes), input_);
            return &bytes;
        } catch (const Error& error) {
            problem = error.what();
            return nullptr;
        }
    }

    ModelSource& source_;
    AssimpInput& input_;
    std::map<std::filesystem::path, std::string> opened_;
};

} // namespace

void import_with_assimp(ModelSource& source, AssimpInput input) {
    Assimp::Importer importer;
    auto owned = std::make_unique<AssimpFiles>(source, input);
    const AssimpFiles& files = *owned;
    importer.SetIOHandler(owned.release());
    // Embedded textures then go by number, so that those with no name are told apart.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_EMBEDDED_TEXTURES_LEGACY_NAMING, true);

    const aiScene* scene = importer.ReadFile(source.files.front().string(),
                                             aiProcess_Triangulate | aiProcess_GlobalScale);
    if (!files.problem.empty()) {
        throw Error(files.problem);
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw Error(fmt::format("it is cut short or damaged: {}", trim(importer.GetErrorString())));
    }
    if (!files.missing.empty() && input.folders.empty()) {
        source.note(fmt::format("{} is missing, so it has no colours", files.missing));
    }
    convert_scene(source, input, *scene);
}

} // namespace benday
