import { expect, test } from 'vitest';
import { roomAddresses } from './networks';

const at = (address, mac = 'a4:83:e7:00:11:22') => [
  { address, mac, family: 'IPv4', internal: false },
];

test.each([
  ['a VPN on Linux', { tun0: at('10.8.0.2', '00:00:00:00:00:00'), wlan0: at('172.16.4.9') }],
  ['Docker', { docker0: at('172.17.0.1'), virbr0: at('192.168.122.1'), wlp2s0: at('172.16.4.9') }],
  ['a Mac', { utun4: at('10.0.0.5'), bridge100: at('192.168.64.1'), en0: at('172.16.4.9') }],
  [
    'VirtualBox on Windows',
    { 'Ethernet 2': at('192.168.56.1', '0a:00:27:00:00:05'), 'Wi-Fi': at('172.16.4.9') },
  ],
  ['WSL', { 'vEthernet (WSL)': at('192.168.80.1'), 'Wi-Fi': at('172.16.4.9') }],
  ['a cable with no network', { eth0: at('169.254.3.3'), wlan0: at('172.16.4.9') }],
])('the school’s wifi comes before %s', (_, adapters) => {
  expect(roomAddresses(adapters)[0]).toBe('172.16.4.9');
});
