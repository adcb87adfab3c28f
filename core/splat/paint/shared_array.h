#pragma once

#include <array>
#include <memory>
#include <vector>

namespace playbench::splat {

/// An array in blocks that copies share until one writes. Items that were never written take no memory.
template <typename T, std::size_t BlockSize> class SharedArray {
public:
    explicit SharedArray(std::size_t size) : m_blocks((size + BlockSize - 1) / BlockSize) {}

    void resize(std::size_t size) { m_blocks.resize((size + BlockSize - 1) / BlockSize); }
    [[nodiscard]] bool sharesAllWith(const SharedArray& other) const { return m_blocks == other.m_blocks; }

    [[nodiscard]] const T& operator[](std::size_t index) const
    {
        static const T unwritten{};
        const auto& block = m_blocks[index / BlockSize];
        return block ? (*block)[index % BlockSize] : unwritten;
    }

    [[nodiscard]] T& edit(std::size_t index)
    {
        auto& block = m_blocks[index / BlockSize];
        if (block.use_count() != 1) {
            block = block ? std::make_shared<Block>(*block) : std::make_shared<Block>();
        }
        return (*block)[index % BlockSize];
    }

    /// Calls `visit(index)` for each item that differs, skipping shared blocks at no cost.
    template <typename Visit> void forEachDifference(const SharedArray& other, const Visit& visit) const
    {
        for (std::size_t block = 0; block < m_blocks.size(); ++block) {
            for (std::size_t i = 0; i < BlockSize && m_blocks[block] != other.m_blocks[block]; ++i) {
                const std::size_t index = (block * BlockSize) + i;
                if ((*this)[index] != other[index]) {
                    visit(index);
                }
            }
        }
    }

private:
    using Block = std::array<T, BlockSize>;

    std::vector<std::shared_ptr<Block>> m_blocks;
};

} // namespace playbench::splat
