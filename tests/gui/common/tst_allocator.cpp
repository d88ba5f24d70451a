#include <QTest>

#include <fstream>
#include <sstream>

namespace {

/// The kernel's flags for the mapping that holds `address`, each between spaces.
std::string flagsOfMapping(const void* address)
{
    const auto wanted = reinterpret_cast<std::uintptr_t>(address);
    std::ifstream mappings("/proc/self/smaps");
    bool isInside = false;
    for (std::string line; std::getline(mappings, line);) {
        std::uintptr_t start = 0;
        std::uintptr_t end = 0;
        char dash = 0;
        if (std::istringstream(line) >> std::hex >> start >> dash >> end && dash == '-')
            isInside = start <= wanted && wanted < end;
        else if (isInside && line.starts_with("VmFlags:"))
            return line;
    }
    return {};
}

} // namespace

class AllocatorTest : public QObject {
    Q_OBJECT

private slots:
    void theHeapAsksForNoHugePages()
    {
        const std::string block(1000, 'x');
        const std::string flags = flagsOfMapping(block.data());
        QVERIFY(flags.contains(" wr "));
        QVERIFY2(!flags.contains(" hg "), flags.c_str());
    }
};

QTEST_MAIN(AllocatorTest)
#include "tst_allocator.moc"
