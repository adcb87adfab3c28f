#include "core/formats/splat/model_file.h"

#include "core/base/json_events.h"
#include "core/formats/files.h"
#include "core/formats/splat/model_outline.h"
#include "core/formats/utf8.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <charconv>

namespace playbench::splat {
namespace {

/// glTF names its other files by URIs, such as `wood%20floor.png`, which the library passes on as they are.
std::string fileMeantBy(const std::string& path)
{
    std::string decoded;
    for (std::size_t at = 0; at < path.size(); ++at) {
        const char* digits = path.data() + at + 1;
        unsigned byte = 0;
        const bool isEscape =
            path[at] == '%' && at + 2 < path.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : path[at];
        at += isEscape ? 2 : 0;
    }
    return isPlainFile(path) ? path : decoded;
}

/// The library's files, which are read once each and keep to the size limit.
class ModelFiles final : public Assimp::IOSystem {
public:
    /// Why a file that is there could not be read. The library would go on without some, or give no reason.
    Status readable;

    const Result<std::string>& bytesOf(const std::string& path)
    {
        if (const auto known = m_files.find(path); known != m_files.end()) {
            return known->second;
        }
        Result<std::string>& bytes = m_files.emplace(path, readFile(path)).first->second;
        // The library would refuse the text, or pass over its first line.
        constexpr std::array textSuffixes{"gltf", "obj", "mtl", "fbx"};
        if (bytes && std::ranges::contains(textSuffixes, lowerSuffixOf(path))) {
            bytes->erase(0, bytes->size() - withoutByteOrderMark(*bytes).size());
        }
        return bytes;
    }

    bool Exists(const char* path) const override { return isPlainFile(fileMeantBy(path)); }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override
    {
        if (!Exists(path)) {
            return nullptr;
        }
        const Result<std::string>& bytes = bytesOf(fileMeantBy(path));
        if (!bytes) {
            readable = fail(bytes.error().message());
            return nullptr;
        }
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    }

private:
    std::map<std::string, Result<std::string>> m_files;
};

Result<ModelOutline> outlineOf(std::string_view bytes, const std::string& suffix)
{
    if (suffix == "gltf" || suffix == "glb") {
        return outlineOfGltf(bytes);
    }
    if (suffix == "obj") {
        return outlineOfObj(bytes);
    }
    return suffix == "fbx" ? outlineOfFbx(bytes) : fail("a model's name must end in one of: glb, gltf, obj, fbx");
}

std::string textureBytes(const aiScene& scene, std::string name, const std::string& modelPath)
{
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str())) {
        // A height of 0 marks the bytes of a file rather than pixels.
        return embedded->mHeight == 0 ? std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth)
                                      : "";
    }
    std::ranges::replace(name, '\\', '/');
    const std::string path = fileMeantBy(fromPath(toPath(modelPath).parent_path() / toPath(name)));
    return isPlainFile(path) ? readFile(path).value_or("") : "";
}

void addMaterial(const aiScene& scene, const aiMaterial& source, const std::string& modelPath, ModelFile& model)
{
    Material material{.name = source.GetName().C_Str()};
    aiColor4D colour(1, 1, 1, 1);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    const auto unit = [](float value) { return value > 0 ? std::min<double>(value, 1) : 0; };
    material.colour = {unit(colour.r), unit(colour.g), unit(colour.b), unit(colour.a)};
    if (float factor = 0; source.Get(AI_MATKEY_METALLIC_FACTOR, factor) == AI_SUCCESS) {
        material.metallic = unit(factor);
    }
    if (float factor = 0; source.Get(AI_MATKEY_ROUGHNESS_FACTOR, factor) == AI_SUCCESS) {
        material.roughness = unit(factor);
    }
    if (aiString name; source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
        material.texture = textureBytes(scene, name.C_Str(), modelPath);
        if (!material.texture.starts_with("\x89PNG") && !material.texture.starts_with("\xFF\xD8\xFF")) {
            material.texture.clear();
            model.missingTextures.emplace_back(name.C_Str());
        }
    }
    model.materials.push_back(std::move(material));
}

Status addPart(const aiMesh& mesh, const aiMatrix4x4t<double>& transform, ModelFile& model)
{
    if (Status fits = checkModelSize({static_cast<double>(model.triangles.size() + mesh.mNumFaces),
                                      static_cast<double>(model.corners.size() + mesh.mNumVertices)});
        !fits) {
        return fits;
    }
    model.parts.push_back({static_cast<int>(model.triangles.size()), static_cast<int>(model.nodeNames.size()) - 1,
                           static_cast<int>(mesh.mMaterialIndex)});
    const auto first = static_cast<unsigned>(model.corners.size());
    for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
        const aiVector3t<double> corner = transform * aiVector3t<double>(mesh.mVertices[index]);
        if (!std::isfinite(corner.SquareLength())) {
            return fail("a corner of \"" + model.nodeNames.back() + "\" is not a number");
        }
        model.corners.emplace_back(corner.x, corner.y, corner.z);
        const aiVector3D uv = mesh.HasTextureCoords(0) ? mesh.mTextureCoords[0][index] : aiVector3D();
        model.uvs.push_back(std::isfinite(uv.SquareLength()) ? Vec2(uv.x, 1 - uv.y) : Vec2(0));
    }
    // A mirror turns every face inside out.
    const int second = transform.Determinant() < 0 ? 2 : 1;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) {
            const auto corner = [&](int index) { return static_cast<int>(first + face.mIndices[index]); };
            model.triangles.push_back({corner(0), corner(second), corner(3 - second)});
        }
    }
    return {};
}

Status addNodes(const aiScene& scene, ModelFile& model)
{
    std::vector<std::pair<const aiNode*, aiMatrix4x4t<double>>> open{{scene.mRootNode, {}}};
    while (!open.empty()) {
        const aiNode& node = *open.back().first;
        const aiMatrix4x4t<double> transform = open.back().second * aiMatrix4x4t<double>(node.mTransformation);
        open.pop_back();
        model.nodeNames.emplace_back(node.mName.C_Str());
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (Status added = addPart(*scene.mMeshes[mesh], transform, model); !added) {
                return added;
            }
        }
        for (unsigned child = node.mNumChildren; child-- > 0;) {
            open.emplace_back(node.mChildren[child], transform);
        }
    }
    return model.triangles.empty() ? fail("the model has no triangles") : Status();
}

} // namespace

const ModelFile::Part& ModelFile::partOf(int triangle) const
{
    return *(std::ranges::upper_bound(parts, triangle, {}, &Part::firstTriangle) - 1);
}

Result<ModelFile> readModelFile(const std::string& path)
{
    Assimp::Importer importer;
    auto* files = new ModelFiles;
    importer.SetIOHandler(files);
    const Status fits = files->bytesOf(path)
                            .and_then([&](const std::string& bytes) { return outlineOf(bytes, lowerSuffixOf(path)); })
                            .and_then(checkModelLimits);
    if (!fits) {
        return fail(inFile(path, fits).error());
    }
    // The global scale takes an FBX file's own unit to metres.
    const aiScene* scene =
        importer.ReadFile(path, aiProcess_Triangulate | aiProcess_ValidateDataStructure | aiProcess_GlobalScale);
    if (!files->readable) {
        return fail(inFile(path, files->readable).error());
    }
    if (scene == nullptr && lowerSuffixOf(path) == "gltf") {
        // Of broken JSON the library says only that it has no reader for it.
        if (const Status valid = checkJsonSyntax(*files->bytesOf(path)); !valid) {
            return fail(inFile(path, valid).error());
        }
    }
    if (scene == nullptr) {
        return fail(
            Error{.cause = std::string("cannot be read as a model: ") + importer.GetErrorString(), .file = path});
    }
    ModelFile model;
    for (const aiMaterial* material : std::span(scene->mMaterials, scene->mNumMaterials)) {
        addMaterial(*scene, *material, path, model);
    }
    return inFile(path, addNodes(*scene, model)).map([&] { return std::move(model); });
}

} // namespace playbench::splat
